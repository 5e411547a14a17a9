import type { Rows } from '../core/rows.js';
import { type SpellingPrior, softmax } from './spelling-prior.js';

/** Groups of words that rhyme with each other: roughly, one for each run of vowels from the last stress on. */
export interface SoundClasses {
  readonly count: number;
  /** For each two classes, how much more often than by chance their words rhyme. */
  readonly lifts: Float32Array;
  /** The vowel sounds of each class's rhyme. */
  readonly vowels: Rows;
  readonly prior: SpellingPrior;
  /** Last vowel groups with what follows them, such as "es", that may add no syllable. */
  readonly muteEndings: readonly string[];
  /** A `Guess` for each word of the vocabulary. */
  readonly guesses: Int32Array;
}

/** A word's two likeliest classes and their chances, a byte each. 0 gives no class any chance. */
export type Guess = number;
export const GUESSED = 2;

export const classIn = (guess: Guess, rank: number): number => (guess >>> (16 * rank)) & 255;

export const chanceIn = (guess: Guess, rank: number): number => ((guess >>> (16 * rank + 8)) & 255) / 255;

export const guessOf = (soundClass: number, chance: number): Guess => soundClass | (Math.floor(255 * chance) << 8);

/** Takes a log weight for each class, and overwrites them. */
export function bestGuess(scores: Float32Array): Guess {
  if (scores.length < GUESSED) return 0;
  softmax(scores);
  let first = scores[1] > scores[0] ? 1 : 0;
  let second = 1 - first;
  for (let at = 2; at < scores.length; at++) {
    if (scores[at] <= scores[second]) continue;
    second = scores[at] > scores[first] ? first : at;
    if (second === first) first = at;
  }
  return guessOf(first, scores[first]) | (guessOf(second, scores[second]) << 16);
}

/** How much more often than by chance such words rhyme. What the guesses leave open counts as chance. */
export function classLift({ lifts, count }: SoundClasses, a: Guess, b: Guess): number {
  if (a === 0 || b === 0) return 1;
  let lift = 1;
  for (let rankA = 0; rankA < GUESSED; rankA++) {
    const chance = chanceIn(a, rankA);
    const row = classIn(a, rankA) * count;
    for (let rankB = 0; rankB < GUESSED; rankB++) {
      lift += chance * chanceIn(b, rankB) * (lifts[row + classIn(b, rankB)] - 1);
    }
  }
  return lift;
}

export const scaled = (guess: Guess, factor: number): Guess =>
  guessOf(classIn(guess, 0), factor * chanceIn(guess, 0)) |
  (guessOf(classIn(guess, 1), factor * chanceIn(guess, 1)) << 16);
