import { IntList } from '../core/arrays.js';
import { groupByKey, type Rows } from '../core/rows.js';

/** The whole number that stands for one sure rhyme, so that counts can be taken back exactly. */
export const ONE_LINK = 64;

/** The rhymes believed in so far. Link `n` has the ends `2n` and `2n + 1`. */
export interface WordGraph {
  /** The word at each end. */
  readonly words: Int32Array;
  /** The later line of each link. */
  readonly lines: Int32Array;
  readonly weights: Int32Array;
  /** The ends at which each word stands. */
  readonly ends: Rows;
  /** The number of each word's rhymes. */
  readonly masses: Float32Array;
}

export class WordGraphBuilder {
  private readonly words = new IntList();
  private readonly lines = new IntList();
  private readonly weights = new IntList();

  add(first: number, second: number, line: number, weight: number): void {
    this.words.push(first);
    this.words.push(second);
    this.lines.push(line);
    this.weights.push(weight);
  }

  build(wordCount: number): WordGraph {
    const [words, weights] = [this.words.view(), this.weights.view()];
    const masses = new Float32Array(wordCount);
    for (let end = 0; end < words.length; end++) masses[words[end]] += weights[end >> 1] / ONE_LINK;
    return { words, lines: this.lines.view(), weights, ends: groupByKey(words, wordCount), masses };
  }
}
