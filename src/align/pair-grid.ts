import { rowLength } from '../core/rows.js';
import type { AlignModel } from './model.js';

/** Pairs with a longer side are not aligned. */
export const MOST_WORDS = 1000;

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

  /** The grid as one direction sees it: position `i` of the given side and `j` of the generated side. */
  view(direction: number) {
    const { n, m } = this;
    const values = this.values[direction];
    return direction === 0
      ? { values, given: n, generated: m, givenStep: m + 1, generatedStep: 1 }
      : { values, given: m, generated: n, givenStep: 1, generatedStep: m + 1 };
  }
}

/** Turns a grid into posteriors, and adds to the totals. */
export type Inference = (grid: PairGrid) => void;
