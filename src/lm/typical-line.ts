import { type Rows, rowAt, rowCount } from '../core/rows.js';
import { familiarity, surprisals } from './familiarity.js';
import { type NgramTables, sumOverLine } from './ngram-model.js';

const SAMPLED_LINES = 4000;

/** Medians, per word, over the corpus's own lines, each scored as if it were new. */
export interface TypicalLine {
  readonly familiarity: number;
  /** Familiarity less the log probability of the same words with no context. */
  readonly lift: number;
}

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1];

export function measureTypicalLine(tables: NgramTables, lines: Rows): TypicalLine {
  const surprisal = surprisals(tables);
  const filled = Array.from({ length: rowCount(lines) }, (_, line) => line).filter(
    (line) => lines.starts[line] < lines.starts[line + 1],
  );
  const step = Math.ceil(filled.length / SAMPLED_LINES);
  const sample = filled
    .filter((_, at) => at % step === 0)
    .map((line) => {
      const words = rowAt(lines, line);
      const perWord = (sum: number): number => sum / (words.length + 1);
      const familiar = perWord(sumOverLine(tables, words, (_, before, after) => familiarity(tables, before, after, 1)));
      return { familiar, lift: familiar + perWord(sumOverLine(tables, words, (_, __, after) => surprisal[after[0]])) };
    });
  return { familiarity: median(sample.map(({ familiar }) => familiar)), lift: median(sample.map(({ lift }) => lift)) };
}
