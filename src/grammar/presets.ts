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
    beam: 80,
    weights: {
      affinity: 0.4,
      singleton: -0.3,
      reflexive: -0.3,
      segmental: -0.3,
      languageModel: 0.1,
      familiar: 0.1,
      rarity: 0.1,
      ease: 0.6,
      stock: -0.3,
      blindSplices: -12,
      oneWordSplices: -7,
      twoWordSplices: -4,
      longSplices: -2,
      contentSplices: 0,
      clauseSplices: 2,
      endSplices: 0,
      laterSplices: -1,
      splicedOpening: -5,
      strain: -10,
      coherence: 0.3,
      jolt: 0,
      spliceCoherence: 1,
      spliceJolt: -2,
      openingCoherence: 2,
      letters: -4,
      names: -2,
      rareWords: -0.5,
      chance: 0,
      closure: 1.5,
      endRhyme: 10,
      perfectRhyme: 1,
      sameRoot: -8,
      multiRhyme: 3,
      innerRhyme: 0.3,
      topic: 3,
      endTopic: 1,
      pickUp: 2,
      echo: -1,
      repeated: -3,
      wordCount: -0.5,
      syllableGap: -4,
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
