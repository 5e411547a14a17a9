import type { Suffix } from './suffix.js';
import type { Models, Task } from './task.js';

export type Weights = Readonly<Record<string, number>>;
export type FeatureValues = Record<string, number>;

/** Cheap guesses at the features, which put the words that could come next in order before any is scored. */
export interface Guide {
  /** What each word is likely to gain wherever it stands. */
  readonly gains: Float32Array;
  ngramWeight: number;
  familiarWeight: number;
  easeWeight: number;
  rarityWeight: number;
  /** What a splice gains, by the number of words that its two sides share. */
  readonly spliceGains: number[];
  /** The vowel that would carry the rhyme on before a suffix, or -1, and what a word that ends in it gains. */
  wantedVowel: (suffix: Suffix) => number;
  vowelGain: number;
}

/** A response's value is the sum of `ending` for its last word, `word` for each of its suffixes, `line` and `review`. */
export interface Feature {
  readonly ending?: (word: number) => number;
  readonly word?: (suffix: Suffix) => number;
  /** Takes the finished line, whose `rest` starts with the first word. */
  readonly line?: (line: Suffix) => number;
  /** For the few best lines only: takes the forward network's score of each word, and of the line's end. */
  readonly review?: (scores: readonly number[]) => number;
  readonly guide?: (guide: Guide, weight: number) => void;
}

export type FeatureMaker = (task: Task, models: Models) => Feature;

/** A use of a rule: the challenge from `from` up to `to` becomes `target`. */
export interface RuleUse {
  readonly from: number;
  readonly to: number;
  readonly target: readonly number[];
  /** The row in the rule table, or -1 for a smoothing rule, which lets any word be rewritten, added or left out. */
  readonly entry: number;
}

export type RuleFeature = (use: RuleUse, task: Task) => number;
