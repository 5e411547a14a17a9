import { findString, type StringTable, stringAt, stringCount } from '../core/string-table.js';

/** A phone is its sound's number, shifted past one of these. */
export const Stress = { consonant: 0, none: 1, secondary: 2, primary: 3 } as const;
export const STRESS_BITS = 2;
/** Parts two ways to say one word. Sounds are numbered from 1. */
export const VARIANT_BREAK = 0;

export interface Pronunciations {
  readonly words: StringTable;
  /** Word `w` is `phones` from `starts[w]` up to `starts[w + 1]`, with a break after each way to say it. */
  readonly starts: Int32Array;
  readonly phones: Uint8Array | Uint16Array;
  /** For each sound, a number that like consonants share. */
  readonly families: Uint16Array;
}

export const soundOf = (phone: number): number => phone >> STRESS_BITS;

export const stressOf = (phone: number): number => phone & ((1 << STRESS_BITS) - 1);

export const isVowel = (phone: number): boolean => stressOf(phone) !== Stress.consonant;

/** The word's number in the dictionary, or -1. An unlisted "runnin" is read as "running". */
function entryOf({ words }: Pronunciations, word: string): number {
  const entry = findString(words, word);
  return entry < 0 && word.endsWith('in') ? findString(words, `${word}g`) : entry;
}

/** The ways to say a folded word, the usual one first. */
export function pronounce(dictionary: Pronunciations | undefined, word: string): number[][] {
  const entry = dictionary ? entryOf(dictionary, word) : -1;
  if (!dictionary || entry < 0) return [];
  const ways: number[][] = [];
  let way: number[] = [];
  for (let at = dictionary.starts[entry]; at < dictionary.starts[entry + 1]; at++) {
    if (dictionary.phones[at] !== VARIANT_BREAK) way.push(dictionary.phones[at]);
    else {
      ways.push(way);
      way = [];
    }
  }
  return ways;
}

/** At most `count` words, spread evenly over the dictionary. */
export function sampleWords({ words }: Pronunciations, count: number): string[] {
  const length = Math.max(0, Math.min(count, stringCount(words)));
  return Array.from({ length }, (_, at) => stringAt(words, Math.floor((at * stringCount(words)) / length)));
}

/** Where the rhyme starts: at the last stressed vowel, or else at the last vowel. */
export function rimeStart(phones: readonly number[]): number {
  const stressed = phones.findLastIndex((phone) => stressOf(phone) >= Stress.secondary);
  return stressed >= 0 ? stressed : Math.max(0, phones.findLastIndex(isVowel));
}

export const vowelsIn = (phones: readonly number[]): number[] => phones.filter(isVowel).map(soundOf);

export const rimeVowels = (phones: readonly number[]): number[] => vowelsIn(phones.slice(rimeStart(phones)));
