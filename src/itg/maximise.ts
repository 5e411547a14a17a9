// Rule probabilities from counts. A mirrored entry's count is shared between its two directions.
import type { Maximisation } from '../core/em.js';
import { type Rows, rowCount } from '../core/rows.js';
import { NO_WORD } from '../text/vocabulary.js';
import { type ItgModel, Total } from './model.js';

/** Keeps every pair parseable, however its counts were rounded. */
const LEAST_PROBABILITY = 1e-20;
/** The shares of the rule kinds before training. Lines that rhyme mostly run in step. */
const START = { straight: 0.42, inverted: 0.06, lexical: 0.47, singleton: 0.05 };
/** The prior's weight on singleton counts. A singleton fits into a tree in many ways, so plain EM favours them. */
const SINGLETON_WEIGHT = 0.5;

function unigrams(sides: readonly Rows[], wordCount: number): Float64Array {
  const shares = new Float64Array(wordCount);
  const share = 1 / sides.reduce((sum, { values }) => sum + values.length, 0);
  for (const { values } of sides) for (let at = 0; at < values.length; at++) shares[values[at]] += share;
  return shares;
}

/** Starts from words that are paired by chance. */
export function initialiseRules(model: ItgModel): ItgModel {
  const { bitext, mirrored, probabilities } = model;
  const { starts, values } = model.table.entries;
  const wordCount = rowCount(model.table.entries);
  const sources = unigrams(mirrored ? [bitext.source, bitext.target] : [bitext.source], wordCount);
  const targets = mirrored ? sources : unigrams([bitext.target], wordCount);
  sources[NO_WORD] = targets[NO_WORD] = START.singleton / 2 / START.lexical;
  for (let word = 0; word < wordCount; word++) {
    for (let entry = starts[word]; entry < starts[word + 1]; entry++) {
      probabilities[entry] = START.lexical * sources[word] * targets[values[entry]];
    }
  }
  return { ...model, straight: START.straight, inverted: START.inverted };
}

/**
 * The prior takes from each word pair the count of one of its meetings, as if the sentence pair being parsed were
 * left out, so that a rare word cannot learn its own neighbours by heart. What is taken is shared out by chance.
 */
function takenCounts({ table, mirrored }: ItgModel, counts: Float32Array) {
  const { starts, values } = table.entries;
  const sources = new Float64Array(rowCount(table.entries));
  const targets = mirrored ? sources : new Float64Array(sources.length);
  let total = 0;
  for (let word = 1; word < sources.length; word++) {
    for (let entry = starts[word]; entry < starts[word + 1]; entry++) {
      if (values[entry] === NO_WORD) continue;
      const taken = counts[entry] / table.meetings[entry];
      sources[word] += mirrored ? taken / 2 : taken;
      targets[values[entry]] += mirrored ? taken / 2 : taken;
      total += taken;
    }
  }
  return { sources, targets, total: Math.max(total, Number.MIN_VALUE) };
}

export function maximiseRules({ model, counts, totals }: Maximisation<ItgModel>): ItgModel {
  const { table, mirrored, prior, probabilities } = model;
  const { starts, values } = table.entries;
  const wordCount = rowCount(table.entries);
  let [lexical, singletons] = [0, 0];
  for (let word = 0; word < wordCount; word++) {
    for (let entry = starts[word]; entry < starts[word + 1]; entry++) {
      if (word === NO_WORD || values[entry] === NO_WORD) singletons += counts[entry];
      else lexical += counts[entry];
    }
  }
  // A binary tree has one join fewer than it has leaves.
  const joins = Math.max(0, lexical + singletons - totals[Total.parsed]);
  const singletonWeight = prior ? SINGLETON_WEIGHT : 1;
  const total = joins + lexical + singletonWeight * singletons;
  const taken = prior ? takenCounts(model, counts) : undefined;

  for (let word = 0; word < wordCount; word++) {
    for (let entry = starts[word]; entry < starts[word + 1]; entry++) {
      const partner = values[entry];
      let count = mirrored && partner !== word ? counts[entry] / 2 : counts[entry];
      if (word === NO_WORD || partner === NO_WORD) count *= singletonWeight;
      else if (taken) {
        count += (taken.sources[word] * taken.targets[partner]) / taken.total - count / table.meetings[entry];
      }
      probabilities[entry] = Math.max(count / total, LEAST_PROBABILITY);
    }
  }
  const share = (count: number): number => Math.max(count / total, LEAST_PROBABILITY);
  return { ...model, straight: share(totals[Total.straight]), inverted: share(joins - totals[Total.straight]) };
}
