// The evidence that two lines rhyme, as features for a logistic model whose odds are a likelihood ratio.
import { mixHash } from '../core/hash.js';
import { type LinkCounts, liftsBetween, type Views } from './link-counts.js';
import { dot } from './logistic.js';
import { classLift, type Guess, type SoundClasses } from './sound-classes.js';
import { REACH } from './topologies.js';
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

/** Each feature's weight before learning, which is all that a lone verse has. */
const FIRST_WEIGHTS = {
  bias: -2.5,
  wordless: -15,
  lastLetter: 1,
  twoLetters: 1.5,
  threeLetters: 1.5,
  lastGroup: 2,
  lastTwoGroups: 1,
  shortSuffixLift: 0,
  longSuffixLift: 0,
  wordLift: 0.6,
  classLift: 1,
  classGain: 0,
  classPeak: 0,
  listed: -0.5,
  listedVowels: 3.5,
  listedRime: 2,
  lastVowel: 0.5,
  twoVowels: 0.5,
  threeVowels: 0.5,
  secondVowel: 0,
  vowelLift: 0,
  twoVowelLift: 0,
  wordsBefore: 0,
  crossed: 0,
  sameWord: 5,
  sameWordAfterRhyme: 0.5,
  sameTail: 1,
};
const F = Object.fromEntries(Object.keys(FIRST_WEIGHTS).map((name, at) => [name, at])) as typeof FIRST_WEIGHTS;
export const FEATURES = Object.keys(FIRST_WEIGHTS).length;
export const firstWeights = (): Float64Array => Float64Array.from(Object.values(FIRST_WEIGHTS));

const MOST_LOG_RATIO = 15;

/** The last vowels of words that are given backwards. */
export function tailVowels(words: readonly HeardWord[]): number[] {
  const tail: number[] = [];
  for (const { vowels } of words)
    for (let at = vowels.length - 1; at >= 0 && tail.length < TAIL; at--) tail.push(vowels[at]);
  while (tail.length < TAIL) tail.push(UNSURE_VOWEL);
  return tail;
}

export const soundKeys = ([last, second]: readonly number[]): number[] => [
  mixHash(-1, last),
  mixHash(mixHash(-2, last), second),
];

function sharedLetters(a: string, b: string): number {
  let count = 0;
  while (count < a.length && a.charCodeAt(a.length - 1 - count) === b.charCodeAt(b.length - 1 - count)) count++;
  return count;
}

function overlap(a: readonly number[], b: readonly number[]): number {
  for (let at = 0; at < a.length; at++) if (b.includes(a[at])) return 1;
  return 0;
}

export class Evidence {
  /** Those of the last pair that was weighed. */
  readonly features = new Float32Array(FEATURES);
  private readonly lifts = new Float64Array(8);

  constructor(
    private readonly counts: LinkCounts,
    private readonly classes?: SoundClasses,
  ) {}

  /** Writes the features. Says whether both endings can be heard. */
  compare(a: Ending, b: Ending): boolean {
    this.features.fill(0);
    this.features[F.wordless] = Number(a.words.length === 0 || b.words.length === 0);
    if (this.features[F.wordless] || a.words[0].word.isSilent || b.words[0].word.isSilent) return false;
    this.features[F.bias] = 1;
    if (a.words[0].word.text === b.words[0].word.text) this.compareRepeats(a.words, b.words);
    else {
      this.compareWords(a.words[0], b.words[0]);
      if (this.classes) this.compareTails(a, b);
    }
    return true;
  }

  private logClassLift(a?: HeardWord, b?: HeardWord): number {
    return a && b && this.classes ? Math.log(classLift(this.classes, a.guess, b.guess)) : 0;
  }

  /** In "hold me" and "told me" the rhyme lies before the shared words. */
  private compareRepeats(a: readonly HeardWord[], b: readonly HeardWord[]): void {
    let shared = 1;
    while (shared < a.length && a[shared].word.text === b[shared]?.word.text) shared++;
    this.features[F.sameWord] = 1;
    this.features[F.sameTail] = Number(shared > 1);
    this.features[F.sameWordAfterRhyme] = this.logClassLift(a[shared], b[shared]);
  }

  private compareWords(a: HeardWord, b: HeardWord): void {
    const { features, lifts } = this;
    const x = a.word;
    const y = b.word;
    const shared = sharedLetters(x.text, y.text);
    if (shared > 0) {
      features[F.lastLetter] = 1;
      features[F.twoLetters] = Number(shared >= 2);
      features[F.threeLetters] = Number(shared >= 3);
      features[F.lastGroup] = Number(shared >= Math.max(x.lastGroup, y.lastGroup));
      features[F.lastTwoGroups] = Number(shared >= Math.max(x.lastTwoGroups, y.lastTwoGroups));
    }
    liftsBetween(this.counts, a.spelling, b.spelling, lifts);
    features[F.shortSuffixLift] = Math.log(lifts[1]);
    features[F.longSuffixLift] = Math.log(lifts[2]);
    features[F.wordLift] = Math.log(lifts[4]);
    features[F.classLift] = this.logClassLift(a, b);
    features[F.classGain] = Math.max(0, features[F.classLift]);
    features[F.classPeak] = Math.max(0, features[F.classLift] - 1.2);
    if (x.ways.length > 0 && y.ways.length > 0) {
      features[F.listed] = 1;
      features[F.listedVowels] = overlap(x.vowelKeys, y.vowelKeys);
      features[F.listedRime] = overlap(x.rimeKeys, y.rimeKeys);
    }
  }

  /** Across word borders: "get it" with "credit", and a rhyme with a word tagged on after it. */
  private compareTails(a: Ending, b: Ending): void {
    const { features, lifts } = this;
    const last = Number(a.vowels[0] === b.vowels[0] && a.vowels[0] !== UNSURE_VOWEL);
    const second = Number(a.vowels[1] === b.vowels[1] && a.vowels[1] !== UNSURE_VOWEL);
    features[F.lastVowel] = last;
    features[F.secondVowel] = second;
    features[F.twoVowels] = last * second;
    features[F.threeVowels] = second * Number(a.vowels[2] === b.vowels[2] && a.vowels[2] !== UNSURE_VOWEL);
    liftsBetween(this.counts, a.sound, b.sound, lifts);
    features[F.vowelLift] = Math.log(lifts[0]);
    features[F.twoVowelLift] = Math.log(lifts[1]);
    features[F.wordsBefore] = Math.max(0, this.logClassLift(a.words[1], b.words[1]));
    features[F.crossed] = Math.max(
      0,
      this.logClassLift(a.words[0], b.words[1]),
      this.logClassLift(a.words[1], b.words[0]),
    );
  }
}

/** How much likelier two endings with these features are as a rhyme than by chance. */
const DOUBT = 0.5;
export function ratioOf(weights: Float64Array, features: Float32Array, offset: number): number {
  if (features[offset + F.bias] === 0 && features[offset + F.wordless] === 0) return 0.5;
  const ratio = Math.exp(Math.max(-MOST_LOG_RATIO, Math.min(MOST_LOG_RATIO, dot(weights, features, offset))));
  return (ratio * ratio) / (ratio + DOUBT);
}

/** Fills `ratios`, REACH to a line, for as many of the last `endings` as it has room for. */
export function writeRatios(
  evidence: Evidence,
  weights: Float64Array,
  endings: readonly Ending[],
  ratios: Float32Array,
): void {
  const skipped = endings.length - ratios.length / REACH;
  for (let line = skipped; line < endings.length; line++) {
    for (let back = 0; back < Math.min(REACH, line); back++) {
      evidence.compare(endings[line], endings[line - 1 - back]);
      ratios[(line - skipped) * REACH + back] = ratioOf(weights, evidence.features, 0);
    }
  }
}
