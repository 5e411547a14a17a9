import { cutShards, EmDriver } from '../core/em.js';
import { type Bitext, BUILD_PAIR_TABLE } from '../core/pair-table.js';
import { type Pool, task } from '../core/pool.js';
import { type Rows, RowsBuilder, rowAt, rowCount, rowLength } from '../core/rows.js';
import type { Vocabulary } from '../text/vocabulary.js';
import type { Symmetrization } from './decode.js';
import { FIRST_TENSION } from './diagonal.js';
import { estimateJumps, JUMP_COUNT } from './jumps.js';
import { K } from './knob.js';
import { buildLexicon, estimateLexicon } from './lexicon.js';
import type { AlignModel, ModelKind } from './model.js';
import { MOST_WORDS, PairGrid } from './pair-grid.js';
import { decodeShard, expectLinks, maximiseLinks } from './steps.js';

export interface AlignOptions {
  readonly model?: ModelKind;
  readonly symmetrize?: Symmetrization;
}
const STEPS = { expect: task('align/steps', expectLinks), maximise: task('align/steps', maximiseLinks) };
type Stage = readonly [kind: ModelKind, iterations: number, agreement: boolean];
const SCHEDULES: Record<ModelKind, Stage[]> = {
  ibm1: [['ibm1', 5, false]],
  diagonal: [['diagonal', 5, false]],
  hmm: [['ibm1', K('I1', 3), K('G1', 1) > 0], ['diagonal', K('I2', 0), K('G1', 1) > 0], ['hmm', K('I3', 5), true]],
  itg: [],
};

export async function alignBitext(pool: Pool, bitext: Bitext, vocabularies: readonly Vocabulary[], options: AlignOptions = {}): Promise<Rows> {
  const { model: kind = 'hmm', symmetrize = 'posterior' } = options;
  const table = await pool.run(BUILD_PAIR_TABLE, { bitext, mostWords: MOST_WORDS });
  const lexicon = await pool.run(task('align/lexicon', buildLexicon), { entries: table.entries, vocabularies });
  const pairs = Int32Array.from({ length: rowCount(table.grids) }, (_, pair) => pair).filter((pair) => rowLength(table.grids, pair) > 0);
  const shards = cutShards(pairs, (pair) => rowLength(table.grids, pair), 1e6);
  const driver = new EmDriver(pool, shards, lexicon.probabilities.length, { stage: 'Aligning', passes: 1 });
  await pool.run(task('align/lexicon', estimateLexicon), { lexicon, table, counts: driver.counts });
  let model: AlignModel = { kind, agreement: false, bitext, table, lexicon, tensions: [FIRST_TENSION, FIRST_TENSION], jumps: estimateJumps(new Float64Array(JUMP_COUNT)), straight: 0.4, inverted: 0.05 };
  for (const [kind, iterations, agreement] of SCHEDULES[options.model ?? 'hmm']) model = (await driver.train(STEPS, { ...model, kind, agreement }, iterations)).model;
  void PairGrid;
  const parts = await driver.pass((shard) => pool.run(task('align/steps', decodeShard), { model, shard, symmetrize }));
  const links = new RowsBuilder();
  shards.forEach((shard, index) => shard.forEach((pair, at) => { while (links.rowCount < pair) links.endRow(); links.addRow(rowAt(parts[index], at)); }));
  while (links.rowCount < rowCount(table.grids)) links.endRow();
  return links.build();
}
