// A reading is one way that a word may sound, as a record of hashes that are quick to compare.
import { hashText } from '../core/hash.js';
import { rowAt } from '../core/rows.js';
import { isVowel, rimeStart, soundOf, vowelsIn } from './dictionary.js';
import { chanceIn, classIn, GUESSED, type Guess, type SoundClasses } from './sound-classes.js';
import { hashList, type Script, syllableStarts, type Word } from './words.js';

/** The vowels from the last stress on. */
export const VOWELS = 0;
export const LAST_VOWEL = 1;
/** All the sounds from the last stress on, or 0 for a word with no pronunciation. */
const RIME = 2;
/** The same, with like consonants merged. */
const LOOSE_RIME = 3;
/** The rime with the consonants before it, which a good rhyme changes. */
const ONSET = 4;
/** Equal for homophones. */
export const WHOLE = 5;
const SPELLED_RIME = 6;
/** How likely the word is to be said so, up to SURE. */
const CHANCE = 7;
export const FIELDS = 8;

const SURE = 1000;
const LEAST_CHANCE = 0.1;
const OTHER_WAY = 0.4;
/** The strength of matching vowels, and the most that a dictionary's word gets without them. */
const SLANT = 0.7;
const WEAK = 0.4;

/** Where the rhyming syllables start in the spelling. */
export function rimeOffset(word: Word, guess: Guess, classes: SoundClasses): number {
  const starts = syllableStarts(word, guess, classes);
  const [phones] = word.ways;
  const vowels = phones ? vowelsIn(phones.slice(rimeStart(phones))) : rowAt(classes.vowels, classIn(guess, 0));
  return starts[Math.max(0, starts.length - Math.max(1, vowels.length))];
}

export function readingsOf(word: Word, guess: Guess, script: Script, classes: SoundClasses): number[] {
  if (word.isSilent) return [];
  const spelled = hashText(word.text.slice(rimeOffset(word, guess, classes)));
  const readings: number[] = [];
  word.ways.forEach((phones, way) => {
    const start = rimeStart(phones);
    const sounds = phones.map(soundOf);
    const loose = phones
      .slice(start)
      .map((phone) => (isVowel(phone) ? -soundOf(phone) : (script.pronunciations?.families[soundOf(phone)] ?? 0)));
    const onset = hashList(sounds.slice(phones.slice(0, start).findLastIndex(isVowel) + 1));
    const chance = way === 0 ? SURE : OTHER_WAY * SURE;
    const lastVowel = vowelsIn(phones).at(-1) ?? 0;
    readings.push(word.vowelKeys[way], lastVowel, word.rimeKeys[way], hashList(loose), onset, hashList(sounds));
    readings.push(spelled, chance);
  });
  if (readings.length > 0) return readings;

  const whole = hashText(word.text.replace(/(?<=...in)g$/, ''));
  const starts = syllableStarts(word, guess, classes);
  const long = starts.length > 1 ? hashText(word.text.slice(starts.at(-2))) : 0;
  for (let rank = 0; rank < GUESSED; rank++) {
    const vowels = rowAt(classes.vowels, classIn(guess, rank));
    const chance = chanceIn(guess, rank) * (starts.length === vowels.length ? 1 : 0.8);
    if (chance < LEAST_CHANCE || vowels.length === 0) continue;
    readings.push(
      hashList(vowels),
      vowels[vowels.length - 1],
      0,
      classIn(guess, rank) + 1,
      long,
      whole,
      spelled,
      Math.round(chance * SURE),
    );
  }
  // A word of no class still rhymes with those that end in the same letters.
  if (readings.length === 0) readings.push(spelled, hashText(word.text.slice(-1)), 0, 0, 0, whole, spelled, SURE / 2);
  return readings;
}

export function arePerfect(a: Int32Array, atA: number, b: Int32Array, atB: number): boolean {
  if (a[atA + RIME] !== 0 && b[atB + RIME] !== 0) return a[atA + RIME] === b[atB + RIME];
  return a[atA + VOWELS] === b[atB + VOWELS] && a[atA + SPELLED_RIME] === b[atB + SPELLED_RIME];
}

/** How surely two readings rhyme. `use` is how clearly the corpus rhymes the two words, from 0 to 1. */
export function strengthOf(a: Int32Array, atA: number, b: Int32Array, atB: number, use: number): number {
  const chanceA = a[atA + CHANCE] / SURE;
  const chanceB = b[atB + CHANCE] / SURE;
  const isListedA = a[atA + RIME] !== 0;
  const isListedB = b[atB + RIME] !== 0;
  const chance = chanceA * chanceB;
  if (a[atA + VOWELS] !== b[atB + VOWELS]) {
    const near = a[atA + LAST_VOWEL] === b[atB + LAST_VOWEL] ? 0.1 + 0.1 * chance : 0;
    return near + ((isListedA && isListedB ? WEAK : 0.6) - near) * use;
  }
  const isPerfect = arePerfect(a, atA, b, atB);
  if (isListedA && isListedB) {
    const likeness = isPerfect ? 0.85 : a[atA + LOOSE_RIME] === b[atB + LOOSE_RIME] ? 0.45 : 0.05;
    const freshness = a[atA + ONSET] === b[atB + ONSET] ? 0.3 : 1;
    return SLANT + (1 - SLANT) * chance * freshness * (likeness + (1 - likeness) * 0.6 * use);
  }
  const same = a[atA + LOOSE_RIME] === b[atB + LOOSE_RIME];
  const heard = isPerfect
    ? (same ? 0.92 : 0.8) * Math.sqrt(chance)
    : (same || isListedA || isListedB ? SLANT : 0.55) * chance;
  return heard + (1 - heard) * 0.5 * use;
}
