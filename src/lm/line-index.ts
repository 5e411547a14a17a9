import { sharedArray } from '../core/arrays.js';
import { type Rows, RowsBuilder, rowCount } from '../core/rows.js';
import { NO_WORD } from '../text/vocabulary.js';

/** The longest n-gram that models count, and the depth to which places are sorted. */
export const ORDER = 4;

/** A corpus with its places in n-gram order: what the models are estimated from, and copying is checked against. */
export interface LineIndex {
  /** The lines, each after a `NO_WORD`, with `ORDER` more at the end so that reading ahead is safe. */
  readonly tokens: Int32Array;
  /** Every place before the final borders, sorted by the `ORDER` tokens that start there. */
  readonly sorted: Int32Array;
}

export function reverseLines({ starts, values }: Rows): Rows {
  const reversed = values.slice();
  for (let line = 0; line + 1 < starts.length; line++) reversed.subarray(starts[line], starts[line + 1]).reverse();
  return { starts, values: reversed };
}

/** The `tokens` of an index. */
export function joinLines(lines: Rows): Int32Array {
  const tokens = sharedArray(Int32Array, lines.values.length + rowCount(lines) + ORDER);
  let size = 0;
  for (let line = 0; line < rowCount(lines); line++) {
    if (lines.starts[line] < lines.starts[line + 1]) size++;
    for (let at = lines.starts[line]; at < lines.starts[line + 1]; at++) tokens[size++] = lines.values[at];
  }
  return tokens.subarray(0, size + ORDER);
}

/** A radix sort, from the last word of the n-gram to the first. Empty lines are left out. */
export function indexLines(lines: Rows, vocabularySize: number): LineIndex {
  const tokens = joinLines(lines);
  const size = tokens.length - ORDER;
  let [sorted, spare] = [sharedArray(Int32Array, size), sharedArray(Int32Array, size)];
  for (let place = 0; place < size; place++) sorted[place] = place;
  for (let depth = ORDER - 1; depth >= 0; depth--) {
    const free = new Int32Array(vocabularySize + 1);
    for (let place = 0; place < size; place++) free[tokens[place + depth] + 1]++;
    for (let word = 0; word < vocabularySize; word++) free[word + 1] += free[word];
    for (let rank = 0; rank < size; rank++) spare[free[tokens[sorted[rank] + depth]]++] = sorted[rank];
    [sorted, spare] = [spare, sorted];
  }
  return { tokens, sorted };
}

export function indexedLines({ tokens, sorted }: LineIndex): Rows {
  const lines = new RowsBuilder();
  for (let place = 1; place <= sorted.length; place++) {
    if (tokens[place] === NO_WORD) lines.endRow();
    else lines.push(tokens[place]);
  }
  return lines.build();
}
