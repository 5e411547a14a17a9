import type { StringTable } from '../core/string-table.js';
import type { Associations } from '../embed/associations.js';
import type { TopicSpace } from '../embed/topics.js';
import type { LineIndex } from '../lm/line-index.js';
import type { Network } from '../lm/network.js';
import type { NgramTables } from '../lm/ngram-model.js';
import type { TypicalLine } from '../lm/typical-line.js';
import type { RhymeModel } from '../rhyme/model.js';
import type { Vocabulary } from '../text/vocabulary.js';
import type { RuleTable } from './rule-table.js';

/** What the decoder knows. Lines grow leftwards, so `index` and `ngrams` read them from the end. */
export interface Models {
  readonly vocabulary: Vocabulary;
  readonly spellings: StringTable;
  readonly forms: Int32Array;
  readonly rules: RuleTable;
  readonly rhyme: RhymeModel;
  readonly index: LineIndex;
  readonly ngrams: NgramTables;
  readonly surprisal: Float32Array;
  readonly typical: TypicalLine;
  readonly networks?: { readonly backward: Network; readonly forward: Network };
  readonly topics?: TopicSpace;
  readonly associations?: Associations;
}

export interface Line {
  readonly words: readonly string[];
  /** `UNKNOWN_WORD` where the grammar has not met the word. */
  readonly ids: readonly number[];
}

/** In words, but for the last. */
export interface Lengths {
  readonly least: number;
  readonly ideal: number;
  readonly most: number;
  readonly idealSyllables: number;
}

/** One challenge to answer, with the user's controls. */
export interface Task {
  readonly challenge: Line;
  /** The line that the response rhymes with: the challenge, except within a verse. */
  readonly rhymeWith: Line;
  /** The words that may end the response, with how well each rhymes. Any word may if this is absent. */
  readonly endings?: ReadonlyMap<number, number>;
  /** How many different responses are wanted. */
  readonly count: number;
  readonly lengths: Lengths;
  readonly syllables?: number;
  readonly include: readonly number[];
  readonly topic: readonly number[];
  /** The words of the challenge and of the lines before it, each with its share of attention. */
  readonly subject: ReadonlyMap<number, number>;
  /** Lines that were said before. */
  readonly said: readonly Line[];
  /** 1 for each word that must not appear. */
  readonly blocked: Uint8Array;
  readonly temperature: number;
  readonly seed: number;
}
