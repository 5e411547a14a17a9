import { IntList } from '../core/arrays.js';
import { sumOf } from '../core/lists.js';
import { groupByKey } from '../core/rows.js';

/** The whole number that stands for one sure rhyme, so that counts can be taken back exactly. */
export const ONE_LINK = 64;

/** Links between end words. Those of word `w` lie in the next three arrays from `starts[w]` up to `starts[w + 1]`. */
export interface WordGraph {
  readonly starts: Int32Array;
  readonly others: Int32Array;
  readonly weights: Float32Array;
  /** The later line of the two. */
  readonly lines: Int32Array;
  /** The weight of each word's links, and of them all. */
  readonly masses: Float32Array;
  readonly total: number;
}

export class WordGraphBuilder {
  private readonly words = new IntList();
  private readonly lines = new IntList();
  private readonly weights = new IntList();

  /** `weight` is ONE_LINK for a whole link. */
  add(first: number, second: number, line: number, weight: number): void {
    this.words.push(first);
    this.words.push(second);
    this.lines.push(line);
    this.weights.push(weight);
  }

  build(wordCount: number): WordGraph {
    const words = this.words.view();
    const { starts, values: ends } = groupByKey(words, wordCount);
    const [others, lines] = [new Int32Array(ends.length), new Int32Array(ends.length)];
    const [weights, masses] = [new Float32Array(ends.length), new Float32Array(wordCount)];
    for (let at = 0; at < ends.length; at++) {
      others[at] = words[ends[at] ^ 1];
      lines[at] = this.lines.values[ends[at] >> 1];
      weights[at] = this.weights.values[ends[at] >> 1] / ONE_LINK;
      masses[words[ends[at]]] += weights[at];
    }
    return { starts, others, weights, lines, masses, total: sumOf(masses) };
  }
}
