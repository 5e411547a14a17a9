// Translation probabilities in both directions. A word's counts are smoothed towards those of its prefixes, and
// the shortest prefix's towards chance and likeness of spelling.
import { sharedArray } from '../core/arrays.js';
import type { PairTable } from '../core/pair-table.js';
import { type Rows, rowCount } from '../core/rows.js';
import { allWords, NO_WORD, type Vocabulary } from '../text/vocabulary.js';
import { buildLevels, type Level, sharesOfClasses } from './back-off.js';
import { likenesses } from './spelling.js';

/** Before any counts, the chance that a word is translated by one that is spelled the same. */
const COGNATE_PROBABILITY = 0.2;
/** Any word may go unlinked, so the empty word stays close to chance. */
const EMPTY_WORD_SMOOTHING = 100;
const LEAST_PROBABILITY = 1e-12;

export interface Lexicon {
  /** By entry and direction. */
  readonly probabilities: Float32Array;
  /** By side, each word's share of the text. */
  readonly shares: readonly Float32Array[];
  readonly likeness: Float32Array;
  readonly levels: readonly Level[];
}

export interface LexiconRequest {
  readonly table: PairTable;
  readonly vocabularies: readonly Vocabulary[];
  /** Whether the counts will come from the very text that is aligned. */
  readonly isTraining: boolean;
}

export function buildLexicon({ table, vocabularies, isTraining }: LexiconRequest): Lexicon {
  const words = vocabularies.map(allWords);
  const wordCounts = vocabularies.map(({ counts }) => counts);
  return {
    probabilities: sharedArray(Float32Array, 2 * table.meetings.length),
    shares: wordCounts.map((counts) => sharesOfClasses(counts, () => 0)),
    likeness: likenesses(table.entries, words),
    levels: buildLevels(table, words, wordCounts, isTraining),
  };
}

/** Mixes one level's counts into the probabilities. `pooled` is scratch space. */
function refine(
  probabilities: Float32Array,
  entries: Rows,
  counts: Float32Array,
  level: Level,
  pooled: Float32Array,
): void {
  const { starts, values } = entries;
  const { groups, trust, smoothing } = level;
  const [sourceClasses, targetClasses] = level.classes;
  const [sourceShares, targetShares] = level.shares;
  const [sourceTotals, targetTotals] = level.classes.map(({ length }) => new Float64Array(length));
  pooled.fill(0, 0, 2 * trust.length);
  for (let word = 0; word < rowCount(entries); word++) {
    for (let entry = starts[word]; entry < starts[word + 1]; entry++) {
      const group = groups[entry];
      const forward = trust[group] * counts[2 * entry];
      const reverse = trust[group] * counts[2 * entry + 1];
      pooled[2 * group] += forward;
      pooled[2 * group + 1] += reverse;
      sourceTotals[sourceClasses[word]] += forward;
      targetTotals[targetClasses[values[entry]]] += reverse;
    }
  }
  const mix = (at: number, count: number, total: number, given: number): void => {
    const weight = given === NO_WORD ? EMPTY_WORD_SMOOTHING : smoothing;
    probabilities[at] = Math.max((count + weight * probabilities[at]) / (total + weight), LEAST_PROBABILITY);
  };
  for (let word = 0; word < rowCount(entries); word++) {
    for (let entry = starts[word]; entry < starts[word + 1]; entry++) {
      const partner = values[entry];
      const group = groups[entry];
      mix(2 * entry, pooled[2 * group] * targetShares[partner], sourceTotals[sourceClasses[word]], word);
      mix(2 * entry + 1, pooled[2 * group + 1] * sourceShares[word], targetTotals[targetClasses[partner]], partner);
    }
  }
}

/** `counts` are by entry and direction. */
export function estimateLexicon(input: { lexicon: Lexicon; entries: Rows; counts: Float32Array }): void {
  const { lexicon, entries, counts } = input;
  const { probabilities, likeness } = lexicon;
  const [sourceShares, targetShares] = lexicon.shares;
  for (let word = 0; word < rowCount(entries); word++) {
    for (let entry = entries.starts[word]; entry < entries.starts[word + 1]; entry++) {
      probabilities[2 * entry] = targetShares[entries.values[entry]] + COGNATE_PROBABILITY * likeness[entry];
      probabilities[2 * entry + 1] = sourceShares[word] + COGNATE_PROBABILITY * likeness[entry];
    }
  }
  const pooled = new Float32Array(counts.length);
  for (const level of lexicon.levels) refine(probabilities, entries, counts, level, pooled);
}
