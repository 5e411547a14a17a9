// The passes over a shard, whose pairs are sorted by shape.
import type { Expectation, Shard } from '../core/em.js';
import { rowLength } from '../core/rows.js';
import { addCount } from '../core/tally.js';
import { bestBiparse, eachLink } from './best-biparse.js';
import { type Chart, threadChart } from './chart.js';
import { diagonalBeam } from './diagonal-beam.js';
import { type ItgModel, Total } from './model.js';

/** Lanes beyond the batch repeat its first pair. */
function loadLeaves(weights: Float32Array | Float64Array, lanes: number, model: ItgModel, batch: Shard): void {
  const { probabilities } = model;
  const { starts, values } = model.table.grids;
  for (let lane = 0; lane < lanes; lane++) {
    const pair = batch[lane < batch.length ? lane : 0];
    for (let at = starts[pair], end = starts[pair + 1], place = lane; at < end; at++, place += lanes) {
      weights[place] = probabilities[values[at]];
    }
  }
}

/** Runs the inside pass, or both passes, and calls `visit` while each pair is in its lane. */
function parseShard(
  model: ItgModel,
  shard: Shard,
  best: boolean,
  visit: (chart: Chart, lane: number, pair: number) => void,
): void {
  const chart = threadChart();
  const parse = (pairs: Shard, precision: 'single' | 'double'): number[] => {
    const outOfRange: number[] = [];
    const weights = chart.open(precision);
    for (let from = 0; from < pairs.length; from += chart.lanes) {
      const batch = pairs.subarray(from, from + chart.lanes);
      loadLeaves(weights, chart.lanes, model, batch);
      chart.inside(model, best);
      if (!best) chart.outside(model);
      for (let lane = 0; lane < batch.length; lane++) {
        if (chart.isInRange(lane)) visit(chart, lane, batch[lane]);
        else outOfRange.push(batch[lane]);
      }
    }
    return outOfRange;
  };

  const { source, target } = model.bitext;
  for (let from = 0, to = 0; from < shard.length; from = to) {
    const [n, m] = [rowLength(source, shard[from]), rowLength(target, shard[from])];
    while (to < shard.length && rowLength(source, shard[to]) === n && rowLength(target, shard[to]) === m) to++;
    if (!chart.plant(n, m, (width) => diagonalBeam(n, m, width), model.beam)) continue;
    parse(Int32Array.from(parse(shard.subarray(from, to), 'single')), 'double');
  }
}

export function expectRules({ model, shard, tally: { units, carries } }: Expectation<ItgModel>): Float64Array {
  const totals = new Float64Array(Object.keys(Total).length);
  const { starts, values } = model.table.grids;
  parseShard(model, shard, false, (chart, lane, pair) => {
    const { lanes } = chart;
    const { weights, outer } = chart.tables;
    for (let at = starts[pair] + 1, end = starts[pair + 1], place = lanes + lane; at < end; at++, place += lanes) {
      addCount(units, carries, values[at], weights[place] * outer[place]);
    }
    totals[Total.logLikelihood] += chart.logLikelihood(lane);
    totals[Total.straight] += chart.straightCount(lane);
    totals[Total.parsed]++;
  });
  return totals;
}

/** Writes the best biparses' links into `links`, by source token. Returns how many pairs were parsed. */
export function linkWords({ model, shard, links }: { model: ItgModel; shard: Shard; links: Int32Array }): number {
  let parsed = 0;
  parseShard(model, shard, true, (chart, lane, pair) => {
    const start = model.bitext.source.starts[pair];
    eachLink(bestBiparse(chart, model, lane), (source, target) => {
      links[start + source] = target;
    });
    parsed++;
  });
  return parsed;
}
