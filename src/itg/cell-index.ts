import { IntList } from '../core/arrays.js';

export const NO_CELL = -1;

// The fields of a row: its lowest end, its highest, and what to add to an end for its place in `cells`.
const LOWEST = 0;
const HIGHEST = 1;
const BASE = 2;
const ROW_FIELDS = 3;

/** Finds cells by their spans. A row is the cells of one source span and target start, by target end. */
export class CellIndex {
  private rows = new Int32Array(0);
  private readonly cells = new IntList();
  private sourceLength = 0;
  private targetLength = 0;

  reset(n: number, m: number): void {
    this.sourceLength = n;
    this.targetLength = m;
    this.cells.length = 0;
    const size = (n + 1) * (n + 1) * (m + 1) * ROW_FIELDS;
    if (this.rows.length < size) this.rows = new Int32Array(size);
    this.rows.fill(-1, 0, size);
  }

  /** All empty source spans are one. */
  private rowAt(s: number, t: number, u: number): number {
    return ((s === t ? 0 : s * (this.sourceLength + 1) + t) * (this.targetLength + 1) + u) * ROW_FIELDS;
  }

  /** A row's ends must come in ascending order. */
  add(s: number, t: number, u: number, v: number, cell: number): void {
    if (cell === NO_CELL) return;
    const { rows, cells } = this;
    const row = this.rowAt(s, t, u);
    const [highest, base] = [rows[row + HIGHEST], rows[row + BASE]];
    if (highest < 0) rows[row + LOWEST] = v;
    // Only the last row in `cells` can grow, so any other moves there first.
    if (highest < 0 || base + highest + 1 < cells.length) {
      rows[row + BASE] = cells.length - rows[row + LOWEST];
      for (let end = rows[row + LOWEST]; end <= highest; end++) cells.push(cells.values[base + end]);
    }
    while (cells.length < rows[row + BASE] + v) cells.push(NO_CELL);
    cells.push(cell);
    rows[row + HIGHEST] = v;
  }

  find(s: number, t: number, u: number, v: number): number {
    const { rows } = this;
    const row = this.rowAt(s, t, u);
    return v < rows[row + LOWEST] || v > rows[row + HIGHEST] ? NO_CELL : this.cells.values[rows[row + BASE] + v];
  }

  /** Appends to `edges` each two cells, in target order, that together cover these spans. */
  listEdges(s: number, t: number, u: number, v: number, inverted: boolean, edges: IntList): void {
    const { rows } = this;
    const cells = this.cells.values;
    edges.reserve(2 * (t - s + 1) * (v - u + 1));
    const { values } = edges;
    let { length } = edges;
    for (let split = s; split <= t; split++) {
      const first = inverted ? this.rowAt(split, t, u) : this.rowAt(s, split, u);
      const last = Math.min(rows[first + HIGHEST], v);
      if (last < 0) continue;
      const base = rows[first + BASE];
      let middle = rows[first + LOWEST];
      let second = inverted ? this.rowAt(s, split, middle) : this.rowAt(split, t, middle);
      for (; middle <= last; middle++, second += ROW_FIELDS) {
        if (v > rows[second + HIGHEST] || v < rows[second + LOWEST]) continue;
        values[length] = cells[base + middle];
        values[length + 1] = cells[rows[second + BASE] + v];
        // A hole in either row is negative, and leaves the edge to be overwritten.
        length += ~((values[length] | values[length + 1]) >> 31) & 2;
      }
    }
    edges.length = length;
  }
}
