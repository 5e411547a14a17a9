import type { Random } from '../core/random.js';
import { groupByKey, type Rows } from '../core/rows.js';

/** Draws words that, somewhere in the corpus, follow a given word. */
export class RivalWords {
  private readonly followers: Rows;

  constructor(tokens: Int32Array, vocabularySize: number) {
    const { starts, values } = groupByKey(tokens.subarray(0, -1), vocabularySize);
    this.followers = { starts, values: values.map((place) => tokens[place + 1]) };
    for (let word = 0; word < vocabularySize; word++)
      this.followers.values.subarray(starts[word], starts[word + 1]).sort();
  }

  /** Fills `rivals` at even steps through the sorted followers, which varies less than independent draws. */
  draw(word: number, random: Random, rivals: Int32Array): void {
    const { starts, values } = this.followers;
    const step = (starts[word + 1] - starts[word]) / rivals.length;
    const first = starts[word] + random() * step;
    for (let at = 0; at < rivals.length; at++) rivals[at] = values[Math.floor(first + at * step)];
  }
}
