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
  affinity: [0.56, 0.57],
  singleton: [-0.25, -0.27],
  reflexive: [-0.25, -0.93],
  segmental: [0.05, 0.29],
  languageModel: [0.26, 0.43],
  familiar: [0.13, -0.07],
  ease: [0.26, 0.28],
  weakest: [0.56, 1.69],
  strain: [-8.72, -9],
  rarity: [-0.06, -0.09],
  stock: [-0.43, -0.88],
  closure: [1.5, 1.5],
  blindSplices: [-9, -7],
  oneWordSplices: [-4.4, -3.84],
  twoWordSplices: [-2.02, -1.14],
  longSplices: [-0.56, -0.76],
  clauseSplices: [1.24, 2.08],
  laterSplices: [-1.95, -0.86],
  splicedOpening: [-4.5, -4.5],
  coherence: [0.16, 0.44],
  opening: [0.5, 0.1],
  jolt: [-1.42, -1.51],
  completeness: [0.29, 1.03],
  endRhyme: [15.22, 12.47],
  perfectRhyme: [6.65, 4.24],
  sameRoot: [-10, -10],
  multiRhyme: [2.73, 2.21],
  innerRhyme: [0.2, 0.2],
  similarity: [7.49, 6.73],
  association: [3.09, 0.98],
  endAssociation: [-0.73, 3.18],
  pickUp: [3, 3.75],
  contentWords: [-0.45, -0.67],
  letters: [-6, -6],
  names: [-1, -1.44],
  rareWords: [-3.13, -1.01],
  echo: [-0.5, -0.5],
  repeated: [-2, -2],
  wordCount: [-0.03, 0.01],
  syllableGap: [-1.5, -1.5],
};
const SMALL_TOKENS = 300_000;
const LARGE_TOKENS = 3_000_000;

/** Rhymes that were learned are less sure than a dictionary's, so their strength counts for more. */
const LEARNED_RHYME_FACTOR = 4;

export function startingWeights({ preset, pronunciations }: GrammarSettings, tokens: number): Weights {
  if (preset !== 'default') return preset === 'paper' ? PAPER : PHRASE_BASED;
  const share = Math.max(0, Math.min(1, Math.log(tokens / SMALL_TOKENS) / Math.log(LARGE_TOKENS / SMALL_TOKENS)));
  const blend = (name: string, [small, large]: readonly number[]): number => {
    const factor = name === 'endRhyme' && pronunciations === 'none' ? LEARNED_RHYME_FACTOR : 1;
    return Math.round(100 * factor * (small + share * (large - small))) / 100;
  };
  return Object.fromEntries(Object.entries(BY_SIZE).map(([name, pair]) => [name, blend(name, pair)]));
}
