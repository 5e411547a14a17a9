// The weights that `induce` writes into a new grammar. docs/how-it-works.md tells how they were chosen.
import type { Weights } from '../decode/feature.js';
import type { GrammarSettings } from './format.js';

const PAPER: Weights = {
  translation: 1,
  smoothed: -30,
  singleton: -6,
  reflexive: -9,
  languageModel: 0.7,
  wordCount: 2,
};

const PHRASE_BASED: Weights = {
  forward: 0.2,
  backward: 0.2,
  forwardLexical: 0.2,
  backwardLexical: 0.2,
  smoothed: -12,
  languageModel: 0.55,
  wordCount: 1,
};

/** A small corpus has few safe splices and rough topics, so it needs other weights than a large one. */
const BY_SIZE: Readonly<Record<string, readonly [small: number, large: number]>> = {
  affinity: [0.58, 0.6],
  singleton: [-0.35, -0.28],
  reflexive: [-0.3, -0.86],
  segmental: [1.5, 0.7],
  languageModel: [0.13, 0.44],
  familiar: [0.14, -0.07],
  ease: [0.32, 0.24],
  weakest: [1, 1.51],
  strain: [-9.73, -9.78],
  rarity: [-0.06, -0.09],
  stock: [-0.4, -0.51],
  closure: [1.5, 1.5],
  blindSplices: [-9, -7],
  oneWordSplices: [-4.5, -3.88],
  twoWordSplices: [-2.14, -1.09],
  longSplices: [-0.04, -1],
  clauseSplices: [0.92, 2.43],
  laterSplices: [-2.19, -0.79],
  splicedOpening: [-4.5, -4.5],
  coherence: [0.26, 0.42],
  opening: [0.14, 0.46],
  flow: [0.26, -0.04],
  jolt: [-1.39, -1.51],
  completeness: [0.38, 0.67],
  endRhyme: [13.32, 11.95],
  perfectRhyme: [5.71, 2.67],
  sameRoot: [-10, -10],
  multiRhyme: [2.43, 2.07],
  innerRhyme: [0.2, 0.2],
  similarity: [9.36, 6.77],
  association: [3.79, 1.07],
  endAssociation: [1.73, 2.72],
  pickUp: [1.07, 3.6],
  contentWords: [-0.69, -0.92],
  letters: [-6, -6],
  names: [-1, -1.44],
  rareWords: [-0.29, -0.53],
  echo: [-0.5, -0.5],
  repeated: [-2, -2],
  wordCount: [-0.1, 0.06],
  syllableGap: [-1.5, -1.5],
};
const SMALL_TOKENS = 300_000;
const LARGE_TOKENS = 3_000_000;

/** Rhymes that were learned are less sure than a dictionary's, so their strength counts for more. */
const LEARNED_RHYME_FACTOR = 2.5;

export function startingWeights({ preset, pronunciations }: GrammarSettings, tokens: number): Weights {
  if (preset !== 'default') return preset === 'paper' ? PAPER : PHRASE_BASED;
  const share = Math.max(0, Math.min(1, Math.log(tokens / SMALL_TOKENS) / Math.log(LARGE_TOKENS / SMALL_TOKENS)));
  const blend = (name: string, [small, large]: readonly number[]): number => {
    const factor = name === 'endRhyme' && pronunciations === 'none' ? LEARNED_RHYME_FACTOR : 1;
    return Math.round(100 * factor * (small + share * (large - small))) / 100;
  };
  return Object.fromEntries(Object.entries(BY_SIZE).map(([name, pair]) => [name, blend(name, pair)]));
}
