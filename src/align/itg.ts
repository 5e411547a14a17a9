// Links from the biparser. The HMM starts its lexicon off, and tells it which cells are worth a look.
import { rowAt } from '../core/rows.js';
import { type Biparse, bestBiparse } from '../itg/best-biparse.js';
import { type Chart, type Orientations, threadChart } from '../itg/chart.js';
import { guidedBeam } from './guided-beam.js';
import { hmmInference } from './hmm.js';
import { sourceOf, targetOf } from './links.js';
import { type AlignModel, Total } from './model.js';
import type { Inference } from './pair-grid.js';

/** A pair with a longer side keeps the HMM's links. */
export const MOST_ITG_WORDS = 100;
export const FIRST_ORIENTATIONS: Orientations = { straight: 0.45, inverted: 0.05 };
/** How much of the HMM's links a cell may cut. */
const BEAM_WIDTH = 0.6;
/** The share of all rules that are singletons. Held this high, it keeps words without a translation from pairing up. */
const SINGLETON_SHARE = 0.25;
const STRAIGHT = Total.order;
const JOINS = Total.order + 1;
export const ITG_TOTALS = Total.order + 2;

/** Runs the inside pass on one pair, which takes up every lane. Says whether that gave a usable result. */
function parse(chart: Chart, leafAt: (cell: number) => number, rules: Orientations, best: boolean): boolean {
  const weights = chart.open('double');
  const { lanes, forest } = chart;
  for (let cell = 0; cell < (forest.sourceLength + 1) * (forest.targetLength + 1); cell++) {
    const weight = leafAt(cell);
    for (let lane = 0; lane < lanes; lane++) weights[cell * lanes + lane] = weight;
  }
  chart.inside(rules, best);
  return chart.isInRange(0);
}

const plant = (chart: Chart, n: number, m: number, links: Float32Array): boolean =>
  Math.max(n, m) <= MOST_ITG_WORDS && chart.plant(n, m, (width) => guidedBeam(n, m, links, width), BEAM_WIDTH);

export function itgInference(model: AlignModel, totals: Float64Array): Inference {
  const chart = threadChart();
  const inferByHmm = hmmInference(model, new Float64Array(Total.order));
  const { bitext, table, lexicon } = model;
  const [sourceShares, targetShares] = lexicon.shares;
  return (grid) => {
    const { n, m, pair } = grid;
    const [forward, reverse] = grid.values;
    inferByHmm(grid);
    grid.agree();
    if (!plant(chart, n, m, forward)) return;

    const [sources, targets, entries] = [bitext.source, bitext.target, table.grids].map((rows) => rowAt(rows, pair));
    // The two directions each imply a joint probability, and a lexical rule takes their geometric mean.
    const leafAt = (cell: number): number => {
      const [i, j] = [Math.floor(cell / (m + 1)), cell % (m + 1)];
      const [ofTarget, ofSource] = [
        lexicon.probabilities[2 * entries[cell]],
        lexicon.probabilities[2 * entries[cell] + 1],
      ];
      if (i === 0 || j === 0) return (SINGLETON_SHARE / 2) * (i === 0 ? ofTarget : ofSource);
      const joint = Math.sqrt(ofTarget * sourceShares[sources[i - 1]] * ofSource * targetShares[targets[j - 1]]);
      return (0.5 - SINGLETON_SHARE) * joint;
    };
    if (!parse(chart, leafAt, model, false)) return;
    chart.outside(model);
    const { weights, outer } = chart.tables;
    let leaves = 0;
    for (let cell = 1; cell < entries.length; cell++) {
      forward[cell] = reverse[cell] = weights[cell * chart.lanes] * outer[cell * chart.lanes];
      leaves += forward[cell];
    }
    if (totals.length < ITG_TOTALS) return;
    totals[Total.logLikelihood] += chart.logLikelihood(0);
    totals[STRAIGHT] += chart.straightCount(0);
    totals[JOINS] += leaves - 1;
  };
}

/** Half of all rules are joins. */
export function estimateOrientations(_: AlignModel, totals: Float64Array): Orientations {
  const straight = (totals[STRAIGHT] + 1) / (totals[JOINS] + 2) / 2;
  return { straight, inverted: 0.5 - straight };
}

/** The bracketing tree that keeps the most of a pair's links, if the pair is neither empty nor too long. */
export function treeOfLinks(n: number, m: number, links: Int32Array): Biparse | undefined {
  const chart = threadChart();
  if (Math.min(n, m) === 0 || Math.max(n, m) > MOST_ITG_WORDS) return undefined;
  const grid = new Float32Array((n + 1) * (m + 1));
  for (const link of links) grid[(sourceOf(link) + 1) * (m + 1) + targetOf(link) + 1] = 1;
  const leafAt = (cell: number): number => grid[cell] || (cell <= m || cell % (m + 1) === 0 ? 0.1 : 1e-6);
  // A wide margin lets the tree keep one link of a word that has several.
  const guide = grid.map((weight) => weight / 4);
  if (!plant(chart, n, m, guide) || !parse(chart, leafAt, FIRST_ORIENTATIONS, true)) return undefined;
  return bestBiparse(chart, FIRST_ORIENTATIONS, 0);
}
