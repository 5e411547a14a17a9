import { IntList } from '../core/arrays.js';
import { hashRange } from '../core/hash.js';
import type { Rows } from '../core/rows.js';
import { type EncodedText, Joint } from '../text/encode.js';
import { NO_WORD } from '../text/vocabulary.js';
import { KeyCounter, valueAt } from './key-table.js';

/** The stretches of text whose ends may rhyme: lines, or their parts between commas. */
export interface LineEnds {
  readonly lines: Rows;
  readonly verseStarts: Int32Array;
  /** The same, with long verses cut up. Learning leaves out one such passage at a time. */
  readonly passageStarts: Int32Array;
  /** For each line of the text, the one here that ends it. */
  readonly lastParts: Int32Array;
  readonly lastWords: Int32Array;
  readonly hashes: Int32Array;
  /** 1 where the same words came before, as in a chorus. */
  readonly repeats: Uint8Array;
}

const PASSAGE_LINES = 64;

function passagesOf(verseStarts: Int32Array): Int32Array {
  const starts = new IntList();
  verseStarts.subarray(1).forEach((end, verse) => {
    for (let line = verseStarts[verse]; line < end; line += PASSAGE_LINES) starts.push(line);
  });
  starts.push(verseStarts[verseStarts.length - 1]);
  return starts.view();
}

/** Calls `visit` with the first line, and the one after the last, of each verse or passage. */
export function eachStretch(starts: Int32Array, visit: (from: number, to: number) => void): void {
  for (let at = 1; at < starts.length; at++) visit(starts[at - 1], starts[at]);
}

/** Whether two lines tell anything new: a chorus counts once, and a line says nothing by matching itself. */
export const areFresh = ({ repeats, hashes }: LineEnds, a: number, b: number): boolean =>
  (repeats[a] & repeats[b]) === 0 && hashes[a] !== hashes[b];

export function lineEndsOf(text: EncodedText, commasEndLines: boolean): LineEnds {
  const { values, starts: lineStarts } = text.lines;
  const cuts = new IntList();
  cuts.push(0);
  const lastParts = lineStarts.subarray(1).map((end, line) => {
    if (commasEndLines) {
      for (let at = lineStarts[line] + 1; at < end; at++) if (text.joints[at] === Joint.comma) cuts.push(at);
    }
    cuts.push(end);
    return cuts.length - 2;
  });
  const starts = cuts.view();
  const hashes = starts.subarray(1).map((end, line) => hashRange(values, starts[line], end));
  const seen = new KeyCounter();
  const repeats = new Uint8Array(hashes.length).map((_, line) => {
    seen.add(hashes[line], 1);
    return Number(valueAt(seen.table, hashes[line]) > 1);
  });
  const verseStarts = text.verseStarts.map((line) => (line === 0 ? 0 : lastParts[line - 1] + 1));
  return {
    lines: { starts, values },
    verseStarts,
    passageStarts: passagesOf(verseStarts),
    lastParts,
    lastWords: starts.subarray(1).map((end, line) => (end > starts[line] ? values[end - 1] : NO_WORD)),
    hashes,
    repeats,
  };
}
