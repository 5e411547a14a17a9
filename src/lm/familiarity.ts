import type { Ngrams, NgramTables } from './ngram-model.js';

/** What Good-Turing takes from a small count: most n-grams that were seen once were seen by luck. */
const LUCK = 0.85;
/** How many words of verse the imagined listener has heard, and the most corpora that this may amount to. */
const HEARD_TOKENS = 1_500_000;
const MOST_HEARD_RATIO = 4;

/** The chance that a listener who has heard other verse knows an n-gram that the corpus holds `count` times. */
export const chanceKnown = ({ tokenCount }: NgramTables, count: number): number =>
  1 - Math.exp(-Math.min(MOST_HEARD_RATIO, HEARD_TOKENS / tokenCount) * (count - LUCK));

/**
 * The trigram log probability that a word can expect from that listener. The Kneser-Ney score is high for any phrase
 * of the corpus; this one is high only for phrasing that many lines share. `own` is 1 for a line of the corpus.
 */
export function familiarity(tables: NgramTables, before: Ngrams, after: Ngrams, own = 0): number {
  const { levels } = tables;
  let expected = after[0] < 0 ? tables.unknownLogProb : levels[0].logProbs[after[0]];
  for (let depth = 1; depth <= 2 && before[depth - 1] >= 0; depth++) {
    const context = before[depth - 1];
    expected += levels[depth].backoffs[context];
    const count = after[depth] < 0 ? 0 : levels[depth].counts[after[depth]] - own;
    if (count === 0) continue;
    const logProb = Math.log((count - LUCK) / (levels[depth - 1].counts[context] - own));
    if (logProb > expected) expected += chanceKnown(tables, count) * (logProb - expected);
  }
  return expected;
}

/** Minus the log of each word's share of the corpus. */
export const surprisals = ({ levels, tokenCount }: NgramTables): Float32Array =>
  new Float32Array(levels[0].counts).map((count) => Math.log(tokenCount / Math.max(count, 0.5)));
