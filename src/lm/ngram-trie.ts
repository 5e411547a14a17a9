import { NO_WORD } from '../text/vocabulary.js';
import { type LineIndex, ORDER } from './line-index.js';

/** The n-grams of one length, in sorted order. Among unigrams, a word's node is its id. */
export interface CountedLevel {
  /** Each n-gram's last word. */
  readonly words: Int32Array;
  readonly counts: Int32Array;
  /** An n-gram's places are its `counts` entries of the index's `sorted`, from here on. */
  readonly ranks: Int32Array;
  /** The n-grams that continue node `c` of the level below run from `starts[c]` up to `starts[c + 1]`. */
  readonly starts: Int32Array;
  /** The node, a level below, of the n-gram without its first word. */
  readonly shorter: Int32Array;
}

function countUnigrams({ tokens, sorted }: LineIndex, vocabularySize: number): CountedLevel {
  const counts = new Int32Array(vocabularySize);
  for (let place = 0; place < sorted.length; place++) counts[tokens[place]]++;
  const words = counts.map((_, word) => word);
  const ranks = new Int32Array(vocabularySize);
  for (let word = 1; word < vocabularySize; word++) ranks[word] = ranks[word - 1] + counts[word - 1];
  return { words, counts, ranks, starts: Int32Array.of(0, vocabularySize), shorter: new Int32Array(vocabularySize) };
}

/** Counts every n-gram of up to `ORDER` words that lies in one line, its borders included. */
export function countNgrams(index: LineIndex, vocabularySize: number): CountedLevel[] {
  const { tokens, sorted } = index;
  const levels = [countUnigrams(index, vocabularySize)];
  // The node of the n-gram that starts at each place, or -1 where the line is too short for one.
  let nodeAt = tokens;
  for (let depth = 1; depth < ORDER; depth++) {
    const [words, counts, ranks, shorter] = [0, 1, 2, 3].map(() => new Int32Array(sorted.length));
    const starts = new Int32Array(levels[depth - 1].words.length + 1);
    const longerAt = new Int32Array(tokens.length).fill(-1);
    let [node, lastContext] = [-1, -1];
    for (let rank = 0; rank < sorted.length; rank++) {
      const place = sorted[rank];
      const context = nodeAt[place];
      if (context < 0 || (depth > 1 && tokens[place + depth - 1] === NO_WORD)) continue;
      const word = tokens[place + depth];
      if (context !== lastContext || word !== words[node]) {
        node++;
        words[node] = word;
        ranks[node] = rank;
        shorter[node] = nodeAt[place + 1];
        starts[context + 1]++;
        lastContext = context;
      }
      counts[node]++;
      longerAt[place] = node;
    }
    for (let context = 1; context < starts.length; context++) starts[context] += starts[context - 1];
    const size = node + 1;
    levels.push({
      words: words.slice(0, size),
      counts: counts.slice(0, size),
      ranks: ranks.slice(0, size),
      starts,
      shorter: shorter.subarray(0, size),
    });
    nodeAt = longerAt;
  }
  return levels;
}
