// A trained aligner as a file. It keeps counts, not probabilities, so that new words can back off on their spelling.
import { type ArchiveFormat, unpackArchive } from '../core/archive.js';
import { findSorted, sharedArray, sharedCopy } from '../core/arrays.js';
import { displayName, readShared } from '../core/files.js';
import { type Bitext, BUILD_PAIR_TABLE } from '../core/pair-table.js';
import type { Pool } from '../core/pool.js';
import { type Rows, RowsBuilder, rowAt, rowCount } from '../core/rows.js';
import type { Vocabulary } from '../text/vocabulary.js';
import type { Merge } from './bpe.js';
import type { AlignModel, ModelKind, OrderParameters } from './model.js';
import { MOST_WORDS } from './pair-grid.js';
import { BUILD_LEXICON, ESTIMATE_LEXICON, type TrainedAligner } from './train.js';

export const ALIGNER_FORMAT: ArchiveFormat = {
  magic: 'FSALIGN\n',
  version: 1,
  noun: 'word aligner',
  maker: 'freestyle align --save',
};

/** Most word pairs only ever met by chance. */
const LEAST_COUNT = 0.01;

export interface StoredAligner extends OrderParameters {
  readonly kind: ModelKind;
  readonly vocabularies: readonly Vocabulary[];
  /** By side, if the tokens are subwords. */
  readonly merges?: readonly (readonly Merge[])[];
  readonly entries: Rows;
  /** By entry and direction. */
  readonly counts: Float32Array;
}

export function storeAligner(
  { model, counts }: TrainedAligner,
  tokens: Pick<StoredAligner, 'vocabularies' | 'merges'>,
): StoredAligner {
  const { kind, straight, inverted, tensions, jumps } = model;
  const { starts, values } = model.table.entries;
  const entries = new RowsBuilder();
  const kept: number[] = [];
  for (let word = 0; word < rowCount(model.table.entries); word++) {
    for (let entry = starts[word]; entry < starts[word + 1]; entry++) {
      if (counts[2 * entry] + counts[2 * entry + 1] < LEAST_COUNT) continue;
      entries.push(values[entry]);
      kept.push(counts[2 * entry], counts[2 * entry + 1]);
    }
    entries.endRow();
  }
  const order = { straight, inverted, tensions, jumps };
  return { kind, ...order, ...tokens, entries: entries.build(), counts: Float32Array.from(kept) };
}

export const readAligner = (path: string): StoredAligner =>
  unpackArchive(ALIGNER_FORMAT, readShared(path), displayName(path));

/** The text, followed by each stored word pair as a sentence pair of its own, so that one table holds both. */
function withStoredPairs({ source, target }: Bitext, entries: Rows): Bitext {
  const [sources, targets] = [new RowsBuilder(), new RowsBuilder()];
  for (let pair = 0; pair < rowCount(source); pair++) {
    sources.addRow(rowAt(source, pair));
    targets.addRow(rowAt(target, pair));
  }
  for (let word = 0; word < rowCount(entries); word++) {
    for (const partner of rowAt(entries, word)) {
      sources.addRow([word]);
      targets.addRow([partner]);
    }
  }
  return { source: sources.build(), target: targets.build() };
}

/** Sets a stored aligner to work on new text, whose vocabularies extend the stored ones. */
export async function applyAligner(
  pool: Pool,
  stored: StoredAligner,
  bitext: Bitext,
  vocabularies: readonly Vocabulary[],
): Promise<AlignModel> {
  const { kind, straight, inverted, tensions, jumps } = stored;
  const request = { bitext: withStoredPairs(bitext, stored.entries), mostWords: MOST_WORDS };
  const table = await pool.run(BUILD_PAIR_TABLE, request);
  const lexicon = await pool.run(BUILD_LEXICON, { table, vocabularies, isTraining: false });
  const { entries } = table;
  const counts = sharedArray(Float32Array, lexicon.probabilities.length);
  for (let word = 0; word < rowCount(stored.entries); word++) {
    for (let at = stored.entries.starts[word]; at < stored.entries.starts[word + 1]; at++) {
      const entry = findSorted(
        entries.values,
        entries.starts[word],
        entries.starts[word + 1],
        stored.entries.values[at],
      );
      counts[2 * entry] = stored.counts[2 * at];
      counts[2 * entry + 1] = stored.counts[2 * at + 1];
    }
  }
  await pool.run(ESTIMATE_LEXICON, { lexicon, entries, counts });
  return { kind, agreement: false, bitext, table, lexicon, straight, inverted, tensions, jumps: sharedCopy(jumps) };
}
