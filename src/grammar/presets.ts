import type { SearchSettings } from '../decode/decoder.js';
import { CONTROL_GUARDS, CRAFT_GUARDS } from '../decode/features/index.js';
import type { PresetName } from './format.js';

export interface DecodingPreset extends SearchSettings {
  /** The search starts from the challenge's rhymes and aims at its length. Otherwise the rules alone decide both. */
  readonly isSteered: boolean;
}

/** The weights that `induce` writes into a new grammar, and how each kind of grammar is searched. */
export const PRESETS: Readonly<Record<PresetName, DecodingPreset>> = {
  default: {
    isSteered: true,
    guards: [...CONTROL_GUARDS, ...CRAFT_GUARDS],
    beam: 48,
    weights: {
      affinity: 0.6,
      singleton: -0.3,
      reflexive: -0.9,
      segmental: 0.8,
      languageModel: 0.47,
      familiar: 0.03,
      rarity: -0.05,
      ease: 0.35,
      stock: -0.5,
      blindSplices: -7,
      oneWordSplices: -3,
      twoWordSplices: -1.2,
      longSplices: -0.1,
      clauseSplices: 2.3,
      laterSplices: -0.7,
      splicedContent: -0.9,
      splicedOpening: -4.5,
      strain: -10,
      coherence: 0.75,
      opening: 0.7,
      flow: 0.2,
      jolt: -1.1,
      completeness: 1.7,
      letters: -6,
      names: -1,
      rareWords: -0.3,
      chance: 0,
      closure: 1.5,
      endRhyme: 12,
      perfectRhyme: 4,
      sameRoot: -10,
      multiRhyme: 2.3,
      innerRhyme: 0.2,
      similarity: 7,
      topic: 1.2,
      endTopic: 1.5,
      pickUp: 3,
      echo: 0,
      repeated: -2,
      wordCount: 0.3,
      syllableGap: -2,
    },
  },
  paper: {
    isSteered: false,
    guards: CONTROL_GUARDS,
    beam: 40,
    weights: { translation: 1, smoothed: -30, singleton: -6, reflexive: -9, languageModel: 0.7, wordCount: 2 },
  },
  'phrase-based': {
    isSteered: false,
    guards: CONTROL_GUARDS,
    beam: 40,
    weights: {
      forward: 0.2,
      backward: 0.2,
      forwardLexical: 0.2,
      backwardLexical: 0.2,
      smoothed: -12,
      languageModel: 0.55,
      wordCount: 1,
    },
  },
};
