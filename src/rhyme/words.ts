import { hashRange, hashText, mixHash } from '../core/hash.js';
import { rowAt } from '../core/rows.js';
import { isMasked } from '../text/words.js';
import { type Pronunciations, pronounce, rimeStart, rimeVowels, soundOf, vowelsIn } from './dictionary.js';
import { vowelGroups } from './letters.js';
import { chanceIn, classIn, type Guess, type SoundClasses } from './sound-classes.js';

export const UNSURE_VOWEL = -1;
export const SUFFIXES = 4;

/** What is known about words before any rhyme is seen. */
export interface Script {
  readonly vowelLetters: string;
  readonly pronunciations?: Pronunciations;
}

export interface Word {
  readonly text: string;
  /** A masked word, or the lack of one, says nothing about sound. */
  readonly isSilent: boolean;
  readonly ways: readonly number[][];
  /** Hashes of ever longer suffixes, and last of the whole word. */
  readonly suffixes: readonly number[];
  /** Where each vowel group starts. */
  readonly groups: readonly number[];
  /** How many consonants lie between the last two groups. */
  readonly lastGap: number;
  /** How many letters there are from the last vowel group on, and from the one before it. */
  readonly lastGroup: number;
  readonly lastTwoGroups: number;
  /** For each way to say it, hashes of the vowels, and of all the sounds, from the last stress on. */
  readonly vowelKeys: readonly number[];
  readonly rimeKeys: readonly number[];
}

export const hashList = (values: ArrayLike<number>): number => hashRange(values, 0, values.length);

export function describeWord(text: string, { vowelLetters, pronunciations }: Script): Word {
  const ways = pronounce(pronunciations, text);
  const groups = vowelGroups(text, vowelLetters);
  const suffixes = [];
  for (let length = 1; length <= SUFFIXES; length++) suffixes.push(mixHash(hashText(text.slice(-length)), length));
  suffixes.push(hashText(text));
  return {
    text,
    isSilent: text === '' || isMasked(text),
    ways,
    suffixes,
    groups: groups.map(([start]) => start),
    lastGap: groups.length > 1 ? groups[groups.length - 1][0] - groups[groups.length - 2][1] : 0,
    lastGroup: text.length - (groups.at(-1)?.[0] ?? 0),
    lastTwoGroups: text.length - (groups.at(-2)?.[0] ?? -1),
    vowelKeys: ways.map((phones) => hashList(rimeVowels(phones))),
    rimeKeys: ways.map((phones) => hashList(phones.slice(rimeStart(phones)).map(soundOf))),
  };
}

/** The last vowel group and what follows it, with the consonant before it if that ends a cluster: "e" or "le". */
export const lastSyllable = ({ text, lastGroup, lastGap }: Word): string =>
  text.slice(-lastGroup - Number(lastGap > 1));

/** Where each syllable's vowel starts in the spelling: the vowel groups, less a mute ending. */
export function syllableStarts(word: Word, guess: Guess, classes: SoundClasses): readonly number[] {
  const { groups, ways } = word;
  if (groups.length === 0) return [0];
  if (groups.length === 1 || !classes.muteEndings.includes(lastSyllable(word))) return groups;
  const heard = ways.length > 0 ? vowelsIn(ways[0]).length : rowAt(classes.vowels, classIn(guess, 0)).length;
  return groups.length > heard ? groups.slice(0, -1) : groups;
}

/** One vowel sound a syllable. */
export function vowelsOfWord(word: Word, guess: Guess, classes: SoundClasses): number[] {
  const heard = word.ways.length > 0 ? vowelsIn(word.ways[0]) : [];
  if (heard.length > 0 || word.text === '') return heard;
  const rime = chanceIn(guess, 0) > 0.4 ? rowAt(classes.vowels, classIn(guess, 0)) : [];
  const starts = syllableStarts(word, guess, classes);
  return starts.map((_, syllable) => rime[rime.length - starts.length + syllable] ?? UNSURE_VOWEL);
}
