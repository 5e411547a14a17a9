import { rowLength } from '../core/rows.js';
import { type AlignModel, FORWARD } from './model.js';

/** Pairs with a longer side are not aligned. */
export const MOST_WORDS = 1000;

/** Position `i` of the given side and `j` of the generated side are at `i * givenStep + j * generatedStep`. */
interface GridView {
  readonly values: Float32Array;
  readonly given: number;
  readonly generated: number;
  readonly givenStep: number;
  readonly generatedStep: number;
}

/** One sentence pair, laid out as its grid in the table. */
export class PairGrid {
  pair = 0;
  n = 0;
  m = 0;
  /** By direction, each cell's lexical probability. A model turns these into the posteriors of links. */
  values = [new Float32Array(0), new Float32Array(0)];

  load({ bitext, table, lexicon: { probabilities } }: AlignModel, pair: number): void {
    this.pair = pair;
    this.n = rowLength(bitext.source, pair);
    this.m = rowLength(bitext.target, pair);
    const size = rowLength(table.grids, pair);
    if (size > this.values[0].length) this.values = this.values.map(() => new Float32Array(2 * size));
    const [forward, reverse] = this.values;
    const entries = table.grids.values;
    for (let cell = 0, at = table.grids.starts[pair]; cell < size; cell++, at++) {
      forward[cell] = probabilities[2 * entries[at]];
      reverse[cell] = probabilities[2 * entries[at] + 1];
    }
  }

  /** Both directions take the product of their posteriors (Liang, Taskar and Klein, 2006). The rest is unlinked. */
  agree(): void {
    const { n, m } = this;
    const [forward, reverse] = this.values;
    for (let j = 1; j <= m; j++) forward[j] = 1;
    for (let i = 1, row = m + 1; i <= n; i++, row += m + 1) {
      let unlinked = 1;
      for (let j = 1; j <= m; j++) {
        const both = forward[row + j] * reverse[row + j];
        forward[row + j] = reverse[row + j] = both;
        forward[j] -= both;
        unlinked -= both;
      }
      reverse[row] = Math.max(unlinked, 0);
    }
    for (let j = 1; j <= m; j++) forward[j] = Math.max(forward[j], 0);
  }

  /** The grid as one direction sees it. */
  view(direction: number): GridView {
    const { n, m } = this;
    const values = this.values[direction];
    return direction === FORWARD
      ? { values, given: n, generated: m, givenStep: m + 1, generatedStep: 1 }
      : { values, given: m, generated: n, givenStep: 1, generatedStep: m + 1 };
  }
}

/** Turns a grid into posteriors, and adds to the totals. */
export type Inference = (grid: PairGrid) => void;
