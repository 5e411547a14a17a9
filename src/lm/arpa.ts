import { NO_WORD } from '../text/vocabulary.js';
import type { NgramTables } from './ngram-model.js';

/** ARPA's stand-in for the log of zero: the start of a line is never predicted. */
const NEVER = -99;

const log10 = (natural: number): number => Math.round((1e6 * natural) / Math.LN10) / 1e6;

/** The lines of an ARPA file. `words` spells each id. */
export function* arpaLines({ levels, unknownLogProb }: NgramTables, words: readonly string[]): Generator<string> {
  yield '\\data\\';
  for (const [depth, level] of levels.entries())
    yield `ngram ${depth + 1}=${level.words.length + (depth === 0 ? 2 : 0)}`;

  for (const [depth, level] of levels.entries()) {
    yield `\n\\${depth + 1}-grams:`;
    if (depth === 0) yield `${log10(unknownLogProb)}\t<unk>\t0\n${NEVER}\t<s>\t${log10(levels[1].backoffs[NO_WORD])}`;
    // The node's ancestor at each level. Nodes come in order, so ancestors only move on.
    const path = new Int32Array(depth + 1);
    for (let node = 0; node < level.words.length; node++) {
      const isEnd = level.words[node] === NO_WORD;
      let text = isEnd ? '</s>' : words[level.words[node]];
      path[depth] = node;
      for (let up = depth; up > 0; up--) {
        while (levels[up].starts[path[up - 1] + 1] <= path[up]) path[up - 1]++;
        text = `${words[levels[up - 1].words[path[up - 1]]] || '<s>'} ${text}`;
      }
      const backoff = depth + 1 < levels.length ? `\t${isEnd ? 0 : log10(levels[depth + 1].backoffs[node])}` : '';
      yield `${log10(level.logProbs[node])}\t${text}${backoff}`;
    }
  }
  yield '\n\\end\\';
}
