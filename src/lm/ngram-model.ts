import { findSorted } from '../core/arrays.js';
import { NO_WORD } from '../text/vocabulary.js';
import { ORDER } from './line-index.js';
import type { CountedLevel } from './ngram-trie.js';

/** `counts` and `ranks` are empty at the top level, to keep files small. Logarithms are natural. */
export interface NgramLevel extends Omit<CountedLevel, 'shorter'> {
  readonly logProbs: Float32Array;
  /** By context, like `starts`: the weight of the shorter n-gram for a word that is not listed. */
  readonly backoffs: Float32Array;
}

export interface NgramTables {
  readonly levels: readonly NgramLevel[];
  /** Words and line ends. */
  readonly tokenCount: number;
  readonly unknownLogProb: number;
}

/** For each level, the node of the n-gram that ends with the last word read, or -1. */
export type Ngrams = readonly number[];

export const LINE_START: Ngrams = [NO_WORD, -1, -1, -1];

/** Reads one more word: an id, `UNKNOWN_WORD`, or `NO_WORD` to end the line. */
export function readWord({ levels }: NgramTables, before: Ngrams, word: number): Ngrams {
  const after = [word, -1, -1, -1];
  for (let depth = 1; depth < ORDER && before[depth - 1] >= 0 && after[depth - 1] >= 0; depth++) {
    const { words, starts } = levels[depth];
    after[depth] = findSorted(words, starts[before[depth - 1]], starts[before[depth - 1] + 1], word);
  }
  return after;
}

/** The log probability of the word that led from `before` to `after`. */
export function stepLogProb({ levels, unknownLogProb }: NgramTables, before: Ngrams, after: Ngrams): number {
  let backoff = 0;
  for (let depth = ORDER - 1; depth >= 0; depth--) {
    if (after[depth] >= 0) return backoff + levels[depth].logProbs[after[depth]];
    if (depth > 0 && before[depth - 1] >= 0) backoff += levels[depth].backoffs[before[depth - 1]];
  }
  return backoff + unknownLogProb;
}

/** Sums `score` over the words of a line and its end. */
export function sumOverLine(
  tables: NgramTables,
  words: Iterable<number>,
  score: (tables: NgramTables, before: Ngrams, after: Ngrams) => number = stepLogProb,
): number {
  let [before, sum] = [LINE_START, 0];
  for (const word of [...words, NO_WORD]) {
    const after = readWord(tables, before, word);
    sum += score(tables, before, after);
    before = after;
  }
  return sum;
}

/** The node of the bigram in which `word` is read after `context`, or -1. */
export const bigramNode = (tables: NgramTables, context: number, word: number): number =>
  readWord(tables, [context, -1, -1, -1], word)[1];
