import { IntList } from '../core/arrays.js';
import { PairIndex } from '../core/pair-index.js';

export const ORDERS = 4;

/** A line as the numbers of its n-grams: all the single words, then all the pairs, and so on. */
export interface Grams {
  readonly words: number;
  readonly ids: Int32Array;
}

export const gramCount = (words: number, order: number): number => Math.max(0, words - order + 1);

/** Numbers the n-grams of the lines that are to be compared with each other. */
export class NgramIndex {
  private readonly words = new Map<string, number>();
  private readonly grams = new PairIndex();
  private readonly found = new IntList();

  get size(): number {
    return this.grams.size;
  }

  add(words: readonly string[]): Grams {
    const { found, grams } = this;
    found.length = 0;
    for (const word of words) {
      let id = this.words.get(word);
      if (id === undefined) {
        id = grams.add(-1, this.words.size);
        this.words.set(word, id);
      }
      found.push(id);
    }
    for (let order = 2, shorter = 0; order <= ORDERS; order++) {
      const start = found.length;
      for (let at = 0; at + order <= words.length; at++) {
        found.push(grams.add(found.values[shorter + at], found.values[at + order - 1]));
      }
      shorter = start;
    }
    return { words: words.length, ids: found.view().slice() };
  }
}
