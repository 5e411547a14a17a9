import { PairIndex } from '../core/pair-index.js';
import { NO_WORD } from '../text/vocabulary.js';
import { Ranking } from './ranking.js';
import type { Suffix } from './suffix.js';
import type { Models } from './task.js';

const WANTED_WORDS = 16;
const PLACES_PER_WORD = 100;
const PLACES_PER_PAIR = 12;
const FARTHEST = 4;
const NONE: readonly number[] = [];

/** The pairs of words that come shortly after the most wanted words in the corpus: where a suffix can cross over to one. */
export class Bridges {
  private readonly pairs = new PairIndex();
  private readonly places: number[][] = [];

  constructor({ index, ngrams }: Models, gains: Float32Array) {
    const { counts, ranks } = ngrams.levels[0];
    const wanted = new Ranking(WANTED_WORDS);
    // A rare word stands in too few lines to be within reach. Ids go by frequency.
    for (let word = 1; word < gains.length && counts[word] > 1; word++)
      if (gains[word] > 0) wanted.offer(word, gains[word] * Math.log(2 + counts[word]));
    for (const word of wanted.words) {
      const step = Math.ceil(counts[word] / PLACES_PER_WORD);
      for (let rank = ranks[word]; rank < ranks[word] + counts[word]; rank += step)
        this.addAfter(index.tokens, index.sorted[rank]);
    }
  }

  /** Places of the suffix's first two words that have a wanted word ahead. */
  from({ word, rest }: Suffix): readonly number[] {
    return this.places[this.pairs.find(word, rest.word)] ?? NONE;
  }

  private addAfter(tokens: Int32Array, wanted: number): void {
    for (let place = wanted - 1; place >= wanted - FARTHEST && tokens[place] !== NO_WORD; place--) {
      const pair = this.pairs.add(tokens[place], tokens[place - 1]);
      if (pair === this.places.length) this.places.push([place]);
      else if (this.places[pair].length < PLACES_PER_PAIR) this.places[pair].push(place);
    }
  }
}
