import { hashText } from './hash.js';

/** Numbered strings that are looked up where they lie in a file, with no parsing. */
export interface StringTable {
  readonly utf8: Uint8Array;
  readonly starts: Int32Array;
  /** Open addressing: a string's number, or -1. The length is a power of two. */
  readonly slots: Int32Array;
}

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export function buildStringTable(strings: readonly string[]): StringTable {
  const encoder = new TextEncoder();
  const utf8 = new Uint8Array(3 * strings.reduce((sum, text) => sum + text.length, 0));
  const starts = new Int32Array(strings.length + 1);
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(1.5 * strings.length + 1))).fill(-1);
  strings.forEach((text, id) => {
    starts[id + 1] = starts[id] + encoder.encodeInto(text, utf8.subarray(starts[id])).written;
    let slot = hashText(text) & (slots.length - 1);
    while (slots[slot] >= 0) slot = (slot + 1) & (slots.length - 1);
    slots[slot] = id;
  });
  return { utf8: utf8.slice(0, starts[strings.length]), starts, slots };
}

export const stringCount = (table: StringTable): number => table.starts.length - 1;

export const stringAt = ({ utf8, starts }: StringTable, id: number): string =>
  decoder.decode(utf8.subarray(starts[id], starts[id + 1]));

/** The string's number, or -1. */
export function findString(table: StringTable, text: string): number {
  const mask = table.slots.length - 1;
  for (let slot = hashText(text) & mask; ; slot = (slot + 1) & mask) {
    const id = table.slots[slot];
    if (id < 0 || stringAt(table, id) === text) return id;
  }
}
