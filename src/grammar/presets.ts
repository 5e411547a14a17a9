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
      affinity: 0.4,
      singleton: -0.2,
      reflexive: -0.3,
      segmental: 0,
      languageModel: 0.45,
      familiar: 0.1,
      rarity: 0.1,
      ease: 0.45,
      stock: -0.6,
      blindSplices: -8,
      oneWordSplices: -3.5,
      twoWordSplices: -1.3,
      longSplices: -0.3,
      clauseSplices: 3,
      laterSplices: -1,
      splicedContent: -0.6,
      splicedOpening: -5,
      strain: -10,
      coherence: 0.7,
      opening: 1.2,
      flow: 0.2,
      jolt: -1.8,
      completeness: 2,
      letters: -6,
      names: -1.5,
      rareWords: -0.5,
      chance: 0,
      closure: 1,
      endRhyme: 15,
      perfectRhyme: 3,
      sameRoot: -10,
      multiRhyme: 1.5,
      innerRhyme: 0.2,
      similarity: 16,
      topic: 1,
      endTopic: 0,
      pickUp: 1,
      echo: -0.5,
      repeated: -3,
      wordCount: 0.3,
      syllableGap: -3,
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
