// How surely a listener hears a rhyme between two readings, each given as an array and its place there.
import {
  chanceOf,
  FIELDS,
  LAST_VOWEL,
  LONG_SPELLING,
  LOOSE_RIME,
  ONSET,
  PATTERN,
  RIME,
  rarityOf,
  rimeSyllablesOf,
  SHORT_SPELLING,
  syllablesOf,
  TRAITS,
  UNLISTED,
  VOWELS,
  WHOLE,
} from './readings.js';

export interface Rhyme {
  readonly id: number;
  /** How sure it is that a listener hears a rhyme, from 0 to 1. */
  readonly strength: number;
  readonly isPerfect: boolean;
}

/** Strengths are rounded, so that a list can be sorted by counting. */
export const STRENGTH_STEPS = 1000;

/** Between listed words: the least strength of matching vowels, and the most without them. */
const SLANT = 0.7;
const WEAK = 0.4;

/** Log odds of a rhyme where a word is not listed. */
const ODDS = {
  bias: -1.6,
  vowels: 1,
  sureVowels: 2,
  longVowels: -0.7,
  spareSyllable: -0.6,
  singleSpelling: 0.5,
  singlePattern: 1.4,
  lastSpelling: 0.9,
  longPattern: 0.8,
  longSpelling: 0.5,
  rarity: -1,
  use: 1.2,
};

const areListed = (a: Int32Array, atA: number, b: Int32Array, atB: number): boolean =>
  a[atA + RIME] !== UNLISTED && b[atB + RIME] !== UNLISTED;

function arePerfect(a: Int32Array, atA: number, b: Int32Array, atB: number): boolean {
  if (areListed(a, atA, b, atB)) return a[atA + RIME] === b[atB + RIME];
  const spelling = rimeSyllablesOf(a[atA + TRAITS]) > 1 ? LONG_SPELLING : SHORT_SPELLING;
  return a[atA + VOWELS] === b[atB + VOWELS] && a[atA + spelling] === b[atB + spelling];
}

function listedStrength(a: Int32Array, atA: number, b: Int32Array, atB: number, use: number): number {
  const chance = chanceOf(a[atA + TRAITS]) * chanceOf(b[atB + TRAITS]);
  if (a[atA + VOWELS] !== b[atB + VOWELS]) {
    const near = a[atA + LAST_VOWEL] === b[atB + LAST_VOWEL] ? 0.1 + 0.1 * chance : 0;
    return near + (WEAK - near) * use;
  }
  const likeness = a[atA + RIME] === b[atB + RIME] ? 0.85 : a[atA + LOOSE_RIME] === b[atB + LOOSE_RIME] ? 0.45 : 0.05;
  // "Inside" adds little to "side".
  const freshness = a[atA + ONSET] === b[atB + ONSET] ? 0.3 : 1;
  return SLANT + (1 - SLANT) * chance * freshness * (likeness + (1 - likeness) * 0.6 * use);
}

function learnedOdds(a: Int32Array, atA: number, b: Int32Array, atB: number, use: number): number {
  const traitsA = a[atA + TRAITS];
  const traitsB = b[atB + TRAITS];
  const chance = chanceOf(traitsA) * chanceOf(traitsB);
  let odds = ODDS.bias + ODDS.use * use + ODDS.rarity * (rarityOf(traitsA) + rarityOf(traitsB));
  if (a[atA + VOWELS] === b[atB + VOWELS]) {
    // In a word longer than its class's rhyme, the stress may lie further back: "city" is no rhyme for "free".
    const rime = rimeSyllablesOf(traitsA);
    const spare = Number(syllablesOf(traitsA) !== rime) + Number(syllablesOf(traitsB) !== rime);
    odds += ODDS.vowels + ODDS.sureVowels * chance + ODDS.longVowels * Number(rime > 1) + ODDS.spareSyllable * spare;
  }
  const isSingle = syllablesOf(traitsA) === 1 && syllablesOf(traitsB) === 1;
  if (a[atA + SHORT_SPELLING] === b[atB + SHORT_SPELLING]) odds += isSingle ? ODDS.singleSpelling : ODDS.lastSpelling;
  if (a[atA + PATTERN] === b[atB + PATTERN]) odds += isSingle ? ODDS.singlePattern : ODDS.longPattern;
  if (!isSingle && a[atA + LONG_SPELLING] === b[atB + LONG_SPELLING]) odds += ODDS.longSpelling;
  return odds;
}

/** From 0 to 1. `use` is how clearly the corpus rhymes the two words, also from 0 to 1. */
const strengthOf = (a: Int32Array, atA: number, b: Int32Array, atB: number, use: number): number =>
  areListed(a, atA, b, atB)
    ? listedStrength(a, atA, b, atB, use)
    : 1 / (1 + Math.exp(-learnedOdds(a, atA, b, atB, use)));

/** The best match between the readings `own` and those of word `id`, which lie in `other` from `from` up to `to`. */
export function bestMatch(
  own: Int32Array,
  other: Int32Array,
  from: number,
  to: number,
  id: number,
  use: number,
): Rhyme {
  let strength = 0;
  let isPerfect = false;
  for (let a = 0; a < own.length; a += FIELDS) {
    for (let b = from; b < to; b += FIELDS) {
      if (own[a + WHOLE] === other[b + WHOLE]) return { id, strength: 0, isPerfect: false };
      strength = Math.max(strength, strengthOf(own, a, other, b, use));
      isPerfect ||= arePerfect(own, a, other, b);
    }
  }
  return { id, strength: Math.round(strength * STRENGTH_STEPS) / STRENGTH_STEPS, isPerfect };
}
