import type { Rows } from '../core/rows.js';
import type { LinkCounts } from './link-counts.js';
import type { RhymeIndex } from './rhyme-index.js';
import type { SoundClasses } from './sound-classes.js';
import type { Topology } from './topologies.js';
import type { Script } from './words.js';

export type RhymeMethod = 'paper' | 'full';

/** All that was learned about rhyme, as JSON and typed arrays. */
export interface RhymeTables {
  readonly method: RhymeMethod;
  readonly script: Script;
  readonly topology: Topology;
  readonly weights: Float64Array;
  readonly counts: LinkCounts;
  readonly classes: SoundClasses;
  readonly index: RhymeIndex;
  /** The vowel sounds of each word of the vocabulary, and their number. */
  readonly vowels: Rows;
  readonly syllables: Uint8Array;
}
