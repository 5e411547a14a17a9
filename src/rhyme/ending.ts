import { mixHash } from '../core/hash.js';
import type { Views } from './link-counts.js';
import type { Guess } from './sound-classes.js';
import { UNSURE_VOWEL, type Word } from './words.js';

/** How many words, and how many vowels, of a line's end are heard. */
export const TAIL = 3;

export interface HeardWord {
  readonly word: Word;
  readonly guess: Guess;
  readonly vowels: readonly number[];
  readonly spelling: Views;
}

/** The end of a line. Both lists run backwards. */
export interface Ending {
  readonly words: readonly HeardWord[];
  readonly vowels: readonly number[];
  readonly sound: Views;
}

/** The last vowels of words that are given backwards. */
export function tailVowels(words: readonly HeardWord[]): number[] {
  const tail: number[] = [];
  for (const { vowels } of words)
    for (let at = vowels.length - 1; at >= 0 && tail.length < TAIL; at--) tail.push(vowels[at]);
  while (tail.length < TAIL) tail.push(UNSURE_VOWEL);
  return tail;
}

/** The views of an ending's sound: its last vowel, and its last two. */
export const soundKeys = ([last, second]: readonly number[]): number[] => [
  mixHash(-1, last),
  mixHash(mixHash(-2, last), second),
];
