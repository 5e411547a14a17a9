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
  /** For each line of the text, the one here that ends it. */
  readonly lastParts: Int32Array;
  readonly lastWords: Int32Array;
  readonly hashes: Int32Array;
  /** 1 where the same words came before, as in a chorus. */
  readonly repeats: Uint8Array;
}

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
  return {
    lines: { starts, values },
    verseStarts: text.verseStarts.map((line) => (line === 0 ? 0 : lastParts[line - 1] + 1)),
    lastParts,
    lastWords: starts.subarray(1).map((end, line) => (end > starts[line] ? values[end - 1] : NO_WORD)),
    hashes,
    repeats,
  };
}
