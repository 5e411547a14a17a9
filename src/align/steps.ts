// The work that the threads do, the same for every model.
import type { Expectation, Maximisation, Shard } from '../core/em.js';
import { type Rows, RowsBuilder } from '../core/rows.js';
import { addCount } from '../core/tally.js';
import { chooseLinks, type Decoding } from './decode.js';
import { DIAGONAL_TOTALS, diagonalInference, estimateTensions, ibm1Inference } from './diagonal.js';
import { HMM_TOTALS, hmmInference } from './hmm.js';
import { estimateOrientations, ITG_TOTALS, itgInference } from './itg.js';
import { estimateJumps } from './jumps.js';
import { estimateLexicon } from './lexicon.js';
import { type AlignModel, type ModelKind, type OrderParameters, Total } from './model.js';
import { type Inference, PairGrid } from './pair-grid.js';

interface OrderModel {
  readonly totalCount: number;
  readonly inference: (model: AlignModel, totals: Float64Array) => Inference;
  readonly estimate: (model: AlignModel, totals: Float64Array) => Partial<OrderParameters>;
}

const ORDER_MODELS: Record<ModelKind, OrderModel> = {
  ibm1: { totalCount: Total.order, inference: ibm1Inference, estimate: () => ({}) },
  diagonal: {
    totalCount: DIAGONAL_TOTALS,
    inference: diagonalInference,
    estimate: (model, totals) => ({ tensions: estimateTensions(model, totals) }),
  },
  hmm: {
    totalCount: HMM_TOTALS,
    inference: hmmInference,
    estimate: (_, totals) => ({ jumps: estimateJumps(totals.subarray(Total.order)) }),
  },
  itg: { totalCount: ITG_TOTALS, inference: itgInference, estimate: estimateOrientations },
};

export function expectLinks({ model, shard, tally: { units, carries } }: Expectation<AlignModel>): Float64Array {
  const { totalCount, inference } = ORDER_MODELS[model.kind];
  const totals = new Float64Array(totalCount);
  const infer = inference(model, totals);
  const grid = new PairGrid();
  const { starts, values: entries } = model.table.grids;
  for (const pair of shard) {
    grid.load(model, pair);
    infer(grid);
    if (model.agreement) grid.agree();
    const [forward, reverse] = grid.values;
    for (let i = 0, cell = 0, at = starts[pair]; i <= grid.n; i++) {
      for (let j = 0; j <= grid.m; j++, cell++, at++) {
        if (j > 0) addCount(units, carries, 2 * entries[at], forward[cell]);
        if (i > 0) addCount(units, carries, 2 * entries[at] + 1, reverse[cell]);
      }
    }
  }
  return totals;
}

export function maximiseLinks({ model, counts, totals }: Maximisation<AlignModel>): AlignModel {
  estimateLexicon({ lexicon: model.lexicon, entries: model.table.entries, counts });
  return { ...model, ...ORDER_MODELS[model.kind].estimate(model, totals) };
}

/** Gives a row of links for each pair of the shard. */
export function decodeShard({ model, shard, decoding }: { model: AlignModel; shard: Shard; decoding: Decoding }): Rows {
  const infer = ORDER_MODELS[model.kind].inference(model, new Float64Array(Total.order));
  const grid = new PairGrid();
  const links = new RowsBuilder();
  for (const pair of shard) {
    grid.load(model, pair);
    infer(grid);
    links.addRow(chooseLinks(grid, decoding));
  }
  return links.build();
}
