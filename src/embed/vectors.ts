import { foldWord } from '../text/words.js';

/** Word `r` has the `dimensions` values from `r * dimensions`. */
export interface Vectors {
  readonly dimensions: number;
  readonly words: readonly string[];
  readonly values: Float32Array;
}

export const vectorAt = ({ dimensions, values }: Vectors, row: number): Float32Array =>
  values.subarray(row * dimensions, (row + 1) * dimensions);

/** The row of each word. Where a file has only "Paris", "paris" finds it too. */
export function rowsByWord({ words }: Vectors): Map<string, number> {
  const rows = new Map<string, number>();
  for (let row = words.length - 1; row >= 0; row--) rows.set(foldWord(words[row]), row);
  for (let row = words.length - 1; row >= 0; row--) rows.set(words[row], row);
  return rows;
}

/** Scales `values` in place to length 1, unless all are 0. */
export function normalise(values: Float32Array): void {
  let squares = 0;
  for (let at = 0; at < values.length; at++) squares += values[at] ** 2;
  const scale = squares > 0 ? 1 / Math.sqrt(squares) : 0;
  for (let at = 0; at < values.length; at++) values[at] *= scale;
}
