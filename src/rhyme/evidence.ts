import type { Ending, HeardWord } from './ending.js';
import { F, FEATURES, ratioOf } from './features.js';
import { type LinkCounts, liftsBetween } from './link-counts.js';
import { classLift, type SoundClasses } from './sound-classes.js';
import { REACH } from './topologies.js';
import { SUFFIXES, UNSURE_VOWEL } from './words.js';

/** Past this log lift, two classes are as good as one. */
const PEAK = 1.2;

function sharedLetters(a: string, b: string): number {
  let count = 0;
  while (count < a.length && a.charCodeAt(a.length - 1 - count) === b.charCodeAt(b.length - 1 - count)) count++;
  return count;
}

function overlap(a: readonly number[], b: readonly number[]): number {
  for (let at = 0; at < a.length; at++) if (b.includes(a[at])) return 1;
  return 0;
}

/** Compares line ends. Without `classes`, only spelling and pronunciations count. */
export class Evidence {
  /** Those of the last pair that was compared. */
  readonly features = new Float32Array(FEATURES);
  private readonly lifts = new Float64Array(SUFFIXES + 1);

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
    features[F.wordLift] = Math.log(lifts[SUFFIXES]);
    features[F.classLift] = this.logClassLift(a, b);
    features[F.classGain] = Math.max(0, features[F.classLift]);
    features[F.classPeak] = Math.max(0, features[F.classLift] - PEAK);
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
