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
      singleton: -0.28,
      reflexive: -0.85,
      segmental: 0.6,
      languageModel: 0.46,
      familiar: -0.01,
      rarity: -0.05,
      ease: 0.25,
      stock: -0.5,
      blindSplices: -7,
      oneWordSplices: -3.52,
      twoWordSplices: -1.24,
      longSplices: -0.45,
      clauseSplices: 2.3,
      laterSplices: -0.91,
      splicedOpening: -4.5,
      strain: -10.87,
      coherence: 0.55,
      opening: 0.34,
      flow: 0.1,
      jolt: -1.28,
      completeness: 1.21,
      letters: -6,
      names: -1.44,
      rareWords: -0.3,
      closure: 1.5,
      endRhyme: 12.58,
      perfectRhyme: 4,
      sameRoot: -10,
      multiRhyme: 2.31,
      innerRhyme: 0.2,
      similarity: 7,
      pickUp: 2.86,
      echo: -0.5,
      repeated: -2,
      wordCount: 0.2,
      syllableGap: -1.5,
      association: 1.12,
      endAssociation: 1.5,
      contentWords: -0.75,
      weakest: 0.9,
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
