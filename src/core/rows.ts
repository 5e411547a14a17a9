import { IntList, sharedCopy } from './arrays.js';

/** Lists of integers laid end to end: row `r` is `values` from `starts[r]` up to `starts[r + 1]`. */
export interface Rows {
  readonly starts: Int32Array;
  readonly values: Int32Array;
}

export const rowCount = (rows: Rows): number => rows.starts.length - 1;

export const rowLength = (rows: Rows, row: number): number => rows.starts[row + 1] - rows.starts[row];

export const rowAt = (rows: Rows, row: number): Int32Array =>
  rows.values.subarray(rows.starts[row], rows.starts[row + 1]);

export class RowsBuilder {
  private readonly values = new IntList();
  private readonly starts = new IntList();

  constructor() {
    this.endRow();
  }

  get rowCount(): number {
    return this.starts.length - 1;
  }

  push(value: number): void {
    this.values.push(value);
  }

  endRow(): void {
    this.starts.push(this.values.length);
  }

  addRow(row: ArrayLike<number>): void {
    for (let at = 0; at < row.length; at++) this.values.push(row[at]);
    this.endRow();
  }

  /** The rows, in memory that threads share. */
  build(): Rows {
    return { starts: sharedCopy(this.starts.view()), values: sharedCopy(this.values.view()) };
  }
}

export function rowsOf(lists: Iterable<ArrayLike<number>>): Rows {
  const builder = new RowsBuilder();
  for (const list of lists) builder.addRow(list);
  return builder.build();
}

/** A counting sort: row `k` lists, in order, the places where `keys` holds `k`. Negative keys are left out. */
export function groupByKey(keys: Int32Array, keyCount: number): Rows {
  const starts = new Int32Array(keyCount + 1);
  for (let at = 0; at < keys.length; at++) if (keys[at] >= 0) starts[keys[at] + 1]++;
  for (let key = 0; key < keyCount; key++) starts[key + 1] += starts[key];
  const free = starts.slice();
  const values = new Int32Array(starts[keyCount]);
  for (let at = 0; at < keys.length; at++) if (keys[at] >= 0) values[free[keys[at]]++] = at;
  return { starts, values };
}
