// IBM model 1 as a measure of how well two sentences go together.
import { findSorted } from '../core/arrays.js';
import type { Bitext } from '../core/pair-table.js';
import type { Pool } from '../core/pool.js';
import { type Rows, rowCount } from '../core/rows.js';
import { NO_WORD, type Vocabulary } from '../text/vocabulary.js';
import { FORWARD } from './model.js';
import { trainAligner } from './train.js';

/** For words that never met, or are unknown. */
const UNSEEN_PROBABILITY = 1e-7;

/** Plain arrays, which can be stored or sent to a thread. */
export interface TranslationTable {
  readonly entries: Rows;
  readonly probabilities: Float32Array;
}

export async function trainIbm1(
  pool: Pool,
  bitext: Bitext,
  vocabularies: readonly Vocabulary[],
): Promise<TranslationTable> {
  const { model } = await trainAligner(pool, bitext, vocabularies, 'ibm1');
  return { entries: model.table.entries, probabilities: model.lexicon.probabilities };
}

/** `FORWARD` gives p(target | source), and `REVERSE` p(source | target). Either word may be `NO_WORD`. */
export function translationProbability(
  { entries, probabilities }: TranslationTable,
  direction: number,
  source: number,
  target: number,
): number {
  if (source < 0 || source >= rowCount(entries)) return UNSEEN_PROBABILITY;
  const entry = findSorted(entries.values, entries.starts[source], entries.starts[source + 1], target);
  return entry < 0 ? UNSEEN_PROBABILITY : probabilities[2 * entry + direction];
}

/** The log-probability of the target given the source, or in `REVERSE` of the source given the target. */
export function ibm1LogProbability(
  table: TranslationTable,
  direction: number,
  source: ArrayLike<number>,
  target: ArrayLike<number>,
): number {
  const [given, generated] = direction === FORWARD ? [source, target] : [target, source];
  let total = 0;
  for (let j = 0; j < generated.length; j++) {
    let sum = 0;
    for (let i = -1; i < given.length; i++) {
      const word = i < 0 ? NO_WORD : given[i];
      sum +=
        direction === FORWARD
          ? translationProbability(table, direction, word, generated[j])
          : translationProbability(table, direction, generated[j], word);
    }
    total += Math.log(sum / (given.length + 1));
  }
  return total;
}
