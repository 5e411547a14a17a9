// What a grammar file holds. docs/grammar-format.md describes it; a change here needs a new version and a migration.
import type { ArchiveFormat } from '../core/archive.js';
import type { StringTable } from '../core/string-table.js';
import type { Weights } from '../decode/feature.js';
import type { RuleTable } from '../decode/rule-table.js';
import type { Associations } from '../embed/associations.js';
import type { TopicTables } from '../embed/topics.js';
import type { LineIndex } from '../lm/line-index.js';
import type { NetworkTables } from '../lm/network.js';
import type { NgramTables } from '../lm/ngram-model.js';
import type { TypicalLine } from '../lm/typical-line.js';
import type { RhymeTables } from '../rhyme/tables.js';
import type { DisfluencyStrategy } from '../text/encode.js';
import type { Vocabulary } from '../text/vocabulary.js';

export const GRAMMAR_FORMAT: ArchiveFormat = {
  magic: 'FREESTYL',
  version: 1,
  noun: 'grammar',
  maker: 'freestyle induce',
};

export const PRESET_NAMES = ['default', 'paper', 'phrase-based'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

export interface GrammarSettings {
  readonly preset: PresetName;
  readonly disfluency: DisfluencyStrategy;
  readonly pronunciations: 'none' | 'cmudict' | 'file';
  readonly beam: number;
  readonly iterations: number;
  readonly seed: number;
}

export interface GrammarStatistics {
  readonly verses: number;
  readonly lines: number;
  /** Training pairs, a pair and its mirror counting as one. */
  readonly pairs: number;
  /** The probabilities of the two structural rules, and the log-likelihood before each iteration, of an ITG. */
  readonly itg?: { readonly straight: number; readonly inverted: number; readonly logLikelihoods: readonly number[] };
}

/** The corpus and its language model, both reading lines from the end. */
export interface LanguageTables {
  readonly index: LineIndex;
  readonly ngrams: NgramTables;
  readonly typical: TypicalLine;
  /** For each bigram, the `Joint` that the corpus mostly puts between its words. */
  readonly joints: Uint8Array;
  /** A `Tongue` for each word. */
  readonly tongues: Int8Array;
}

export interface GrammarTables extends LanguageTables {
  readonly settings: GrammarSettings;
  readonly statistics: GrammarStatistics;
  readonly weights: Weights;
  readonly vocabulary: Vocabulary;
  readonly spellings: StringTable;
  /** 1 for each word that responses leave out unless asked. */
  readonly explicit: Uint8Array;
  /** Rings of the forms of one word. Empty for a language other than English. */
  readonly forms: Int32Array;
  readonly rules: RuleTable;
  readonly rhyme: RhymeTables;
  readonly networks?: { readonly backward: NetworkTables; readonly forward: NetworkTables };
  readonly topics?: TopicTables;
  readonly associations?: Associations;
}
