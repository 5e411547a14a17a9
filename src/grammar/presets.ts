import type { SearchSettings } from '../decode/decoder.js';
import { CONTROL_GUARDS, CRAFT_GUARDS } from '../decode/features/index.js';
import type { PresetName } from './format.js';

export interface DecodingPreset extends Omit<SearchSettings, 'weights'> {
  /** The search starts from the challenge's rhymes and aims at its length. Otherwise the rules alone decide both. */
  readonly isSteered: boolean;
}

/** How each kind of grammar is searched. */
export const PRESETS: Readonly<Record<PresetName, DecodingPreset>> = {
  default: { isSteered: true, guards: [...CONTROL_GUARDS, ...CRAFT_GUARDS], beam: 48 },
  paper: { isSteered: false, guards: CONTROL_GUARDS, beam: 32 },
  'phrase-based': { isSteered: false, guards: CONTROL_GUARDS, beam: 32 },
};
