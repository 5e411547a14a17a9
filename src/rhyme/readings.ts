// A reading is one way that a word may sound, as a record of hashes that are quick to compare.
import { hashText } from '../core/hash.js';
import { rowAt } from '../core/rows.js';
import { isVowel, rimeStart, rimeVowels, soundOf, vowelsIn } from './dictionary.js';
import { chanceIn, classIn, GUESSED, type Guess, type SoundClasses } from './sound-classes.js';
import { hashList, lastSyllable, type Script, syllableStarts, type Word } from './words.js';

/** The vowels from the last stress on. */
export const VOWELS = 0;
export const LAST_VOWEL = 1;
/** Equal for homophones. */
export const WHOLE = 2;
/** All the sounds from the last stress on; the same with like consonants merged; the same with the consonants before. */
export const RIME = 3;
export const LOOSE_RIME = 4;
export const ONSET = 5;
/** The spelling from the last syllable's vowel on; from the one before it, if any; and just the vowels of that. */
export const SHORT_SPELLING = 6;
export const LONG_SPELLING = 7;
export const PATTERN = 8;
/** A byte each, from the lowest: the reading's chance, the word's rarity, its syllables, and those of its rhyme. */
export const TRAITS = 9;
export const FIELDS = 10;

/** The `RIME` of a word that no dictionary lists. */
export const UNLISTED = 0;

export const chanceOf = (traits: number): number => (traits & 255) / 255;
export const rarityOf = (traits: number): number => ((traits >>> 8) & 255) / 255;
export const syllablesOf = (traits: number): number => (traits >>> 16) & 255;
export const rimeSyllablesOf = (traits: number): number => traits >>> 24;

const traitsOf = (...bytes: number[]): number =>
  bytes.reduce((traits, byte, at) => traits | (Math.min(255, Math.round(byte)) << (8 * at)), 0);

const LEAST_CHANCE = 0.15;
const OTHER_WAY = 0.4;
/** With this many links to its neighbours, a word is half as rare as one with none. */
const HALF_RARE = 15;

/** Where the rhyming syllables start in the spelling. */
export function rimeOffset(word: Word, guess: Guess, classes: SoundClasses): number {
  const starts = syllableStarts(word, guess, classes);
  const learned = chanceIn(guess, 0) > 0 ? rowAt(classes.vowels, classIn(guess, 0)) : [];
  const vowels = word.ways.length > 0 ? rimeVowels(word.ways[0]) : learned;
  return starts[Math.max(0, starts.length - Math.max(1, vowels.length))];
}

function spelledFields(word: Word, classes: SoundClasses, vowelLetters: string): { hashes: number[]; count: number } {
  const { text } = word;
  // Where no vowel is known, the last two letters stand for the last syllable.
  const groups = word.groups.length > 0 ? word.groups : [Math.max(0, text.length - 2)];
  const isMute = groups.length > 1 && classes.muteEndings.includes(lastSyllable(word));
  const count = Math.max(1, groups.length - Number(isMute));
  const long = text.slice(groups[Math.max(0, count - 2)]);
  const outline = Array.from(long, (letter) => (vowelLetters.includes(letter.normalize('NFD')[0]) ? letter : '-'));
  const pattern = outline
    .join('')
    .replace(/--+/g, '--')
    .replace(/-+$/, isMute ? '' : '-');
  return { hashes: [text.slice(groups[count - 1]), long, pattern].map(hashText), count };
}

/** `mass` is the weight of the word's links to its neighbours. */
export function readingsOf(word: Word, guess: Guess, mass: number, script: Script, classes: SoundClasses): number[] {
  if (word.isSilent) return [];
  const spelled = spelledFields(word, classes, script.vowelLetters);
  const readings: number[] = [];
  word.ways.forEach((phones, way) => {
    const [start, sounds, vowels] = [rimeStart(phones), phones.map(soundOf), vowelsIn(phones)];
    const loose = phones
      .slice(start)
      .map((phone) => (isVowel(phone) ? -soundOf(phone) : (script.pronunciations?.families[soundOf(phone)] ?? 0)));
    const onset = sounds.slice(phones.slice(0, start).findLastIndex(isVowel) + 1);
    const traits = traitsOf(255 * (way === 0 ? 1 : OTHER_WAY), 0, vowels.length, rimeVowels(phones).length);
    readings.push(word.vowelKeys[way], vowels.at(-1) ?? 0, hashList(sounds));
    readings.push(word.rimeKeys[way], hashList(loose), hashList(onset), ...spelled.hashes, traits);
  });
  if (readings.length > 0) return readings;

  // "runnin" is "running", and "yeahhh" is "yeah".
  const whole = hashText(word.text.replace(/(?<=...in)g$/, '').replace(/(.)\1+$/, '$1'));
  const add = (key: number, lastVowel: number, chance: number, rimeSyllables: number): void => {
    const traits = traitsOf(255 * chance, (255 * HALF_RARE) / (HALF_RARE + mass), spelled.count, rimeSyllables);
    readings.push(key, lastVowel, whole, UNLISTED, UNLISTED, UNLISTED, ...spelled.hashes, traits);
  };
  for (let rank = 0; rank < GUESSED; rank++) {
    const vowels = chanceIn(guess, rank) >= LEAST_CHANCE ? rowAt(classes.vowels, classIn(guess, rank)) : [];
    if (vowels.length > 0) add(hashList(vowels), vowels[vowels.length - 1], chanceIn(guess, rank), vowels.length);
  }
  // A word of no class still rhymes with those that are spelled like it.
  if (readings.length === 0) add(spelled.hashes[1], spelled.hashes[0], LEAST_CHANCE, Math.min(2, spelled.count));
  return readings;
}
