import { NO_WORD } from '../text/vocabulary.js';
import type { NgramTables } from './ngram-model.js';

/** ARPA's stand-in for the log of zero: the start of a line is never predicted. */
const NEVER = -99;

/** Six decimals of a log that is never above 0. Whole numbers print several times faster than fractions. */
function log10(natural: number): string {
  const millionths = Math.max(0, Math.round((-1e6 * natural) / Math.LN10));
  return `-${Math.floor(millionths / 1e6)}.${String(1e6 + (millionths % 1e6)).slice(1)}`;
}

/** The lines of an ARPA file. `words` spells each id. */
export function* arpaLines({ levels, unknownLogProb }: NgramTables, words: readonly string[]): Generator<string> {
  yield '\\data\\';
  for (const [depth, level] of levels.entries())
    yield `ngram ${depth + 1}=${level.words.length + (depth === 0 ? 2 : 0)}`;

  for (const [depth, level] of levels.entries()) {
    yield `\n\\${depth + 1}-grams:`;
    if (depth === 0) yield `${log10(unknownLogProb)}\t<unk>\t0\n${NEVER}\t<s>\t${log10(levels[1].backoffs[NO_WORD])}`;
    const [above, below] = [levels[depth + 1], levels.slice(0, depth)];
    // The context's own node and its ancestors. Contexts come in order, so they only move on.
    const path = new Int32Array(depth);
    for (let context = 0; context + 1 < level.starts.length; context++) {
      let start = '';
      path[depth - 1] = context;
      for (let up = depth - 1; up >= 0; up--) {
        start = `${words[below[up].words[path[up]]] || '<s>'} ${start}`;
        while (up > 0 && below[up].starts[path[up - 1] + 1] <= path[up]) path[up - 1]++;
      }
      for (let node = level.starts[context]; node < level.starts[context + 1]; node++) {
        const isEnd = level.words[node] === NO_WORD;
        const backoff = above ? `\t${isEnd ? 0 : log10(above.backoffs[node])}` : '';
        yield `${log10(level.logProbs[node])}\t${start}${isEnd ? '</s>' : words[level.words[node]]}${backoff}`;
      }
    }
  }
  yield '\n\\end\\';
}
