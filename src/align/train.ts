import { cutShards, EmDriver, type Shard } from '../core/em.js';
import { type Bitext, BUILD_PAIR_TABLE, type PairTable } from '../core/pair-table.js';
import { type Pool, task } from '../core/pool.js';
import { type Rows, RowsBuilder, rowAt, rowCount, rowLength } from '../core/rows.js';
import type { Vocabulary } from '../text/vocabulary.js';
import type { Decoding } from './decode.js';
import { FIRST_TENSION } from './diagonal.js';
import { FIRST_ORIENTATIONS } from './itg.js';
import { estimateJumps, JUMP_COUNT } from './jumps.js';
import { buildLexicon, estimateLexicon } from './lexicon.js';
import type { AlignModel, ModelKind } from './model.js';
import { MOST_WORDS } from './pair-grid.js';
import { decodeShard, expectLinks, maximiseLinks } from './steps.js';

export const DEFAULT_MODEL: ModelKind = 'hmm';

export interface AlignOptions extends Partial<Decoding> {
  readonly model?: ModelKind;
}

export interface TrainedAligner {
  readonly model: AlignModel;
  /** By entry and direction. */
  readonly counts: Float32Array;
}

interface Stage {
  readonly kind: ModelKind;
  readonly iterations: number;
  readonly agreement: boolean;
}

const HMM_STAGES: readonly Stage[] = [
  { kind: 'ibm1', iterations: 3, agreement: true },
  { kind: 'hmm', iterations: 4, agreement: true },
];
const STAGES: Record<ModelKind, readonly Stage[]> = {
  ibm1: [{ kind: 'ibm1', iterations: 5, agreement: false }],
  diagonal: [{ kind: 'diagonal', iterations: 4, agreement: false }],
  hmm: HMM_STAGES,
  itg: [...HMM_STAGES, { kind: 'itg', iterations: 1, agreement: false }],
};

export const BUILD_LEXICON = task('align/lexicon', buildLexicon);
export const ESTIMATE_LEXICON = task('align/lexicon', estimateLexicon);
const STEPS = { expect: task('align/steps', expectLinks), maximise: task('align/steps', maximiseLinks) };
const DECODE = task('align/steps', decodeShard);
const SHARD_CELLS = 400_000;

function shardsOf({ grids }: PairTable, pairCount: number): Shard[] {
  const pairs = new Int32Array(pairCount).map((_, pair) => pair).filter((pair) => rowLength(grids, pair) > 0);
  return cutShards(pairs, (pair) => rowLength(grids, pair), SHARD_CELLS);
}

/** `vocabularies` are those of the source and the target, and may be the same. */
export async function trainAligner(
  pool: Pool,
  bitext: Bitext,
  vocabularies: readonly Vocabulary[],
  kind: ModelKind,
): Promise<TrainedAligner> {
  const table = await pool.run(BUILD_PAIR_TABLE, { bitext, mostWords: MOST_WORDS });
  const lexicon = await pool.run(BUILD_LEXICON, { table, vocabularies, isTraining: true });
  const passes = STAGES[kind].reduce((sum, { iterations }) => sum + iterations, 0);
  const shards = shardsOf(table, rowCount(bitext.source));
  const driver = new EmDriver(pool, shards, lexicon.probabilities.length, { stage: 'Learning to align', passes });
  await pool.run(ESTIMATE_LEXICON, { lexicon, entries: table.entries, counts: driver.counts });
  const jumps = estimateJumps(new Float64Array(JUMP_COUNT));
  const order = { ...FIRST_ORIENTATIONS, jumps, tensions: [FIRST_TENSION, FIRST_TENSION] };
  let model: AlignModel = { kind, agreement: false, bitext, table, lexicon, ...order };
  for (const { iterations, ...stage } of STAGES[kind]) {
    model = (await driver.train(STEPS, { ...model, ...stage }, iterations)).model;
  }
  return { model, counts: driver.counts };
}

/** A sorted row of links for each pair of the model's text. links.ts reads them. */
export async function decodeLinks(pool: Pool, model: AlignModel, options: Partial<Decoding> = {}): Promise<Rows> {
  const decoding = { symmetrize: options.symmetrize ?? 'posterior', wordPositions: options.wordPositions };
  const pairCount = rowCount(model.bitext.source);
  const shards = shardsOf(model.table, pairCount);
  const driver = new EmDriver(pool, shards, 0, { stage: 'Aligning', passes: 1 });
  const parts = await driver.pass((shard) => pool.run(DECODE, { model, shard, decoding }));
  const links = new RowsBuilder();
  const skipTo = (pair: number): void => {
    while (links.rowCount < pair) links.endRow();
  };
  shards.forEach((shard, index) => {
    shard.forEach((pair, at) => {
      skipTo(pair);
      links.addRow(rowAt(parts[index], at));
    });
  });
  skipTo(pairCount);
  return links.build();
}

/** Trains on the pairs and gives their symmetrised links, as `decodeLinks` does. */
export async function alignBitext(
  pool: Pool,
  bitext: Bitext,
  vocabularies: readonly Vocabulary[],
  options: AlignOptions = {},
): Promise<Rows> {
  const { model } = await trainAligner(pool, bitext, vocabularies, options.model ?? DEFAULT_MODEL);
  return decodeLinks(pool, model, options);
}
