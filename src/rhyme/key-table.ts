/** Integers under 32-bit hashes, by open addressing: a key, then its value. Key 0 marks a free slot. */
export type KeyTable = Int32Array;

function slotOf(table: KeyTable, key: number): number {
  const mask = table.length - 1;
  let slot = (key << 1) & mask;
  while (table[slot] !== 0 && table[slot] !== key) slot = (slot + 2) & mask;
  return slot;
}

/** An absent key has the value 0. */
export const valueAt = (table: KeyTable, key: number): number => table[slotOf(table, key || 1) + 1];

function copied(table: KeyTable, length: number, least: number): KeyTable {
  const copy = new Int32Array(length);
  for (let from = 0; from < table.length; from += 2) {
    if (table[from] === 0 || table[from + 1] < least) continue;
    const slot = slotOf(copy, table[from]);
    copy[slot] = table[from];
    copy[slot + 1] = table[from + 1];
  }
  return copy;
}

export class KeyCounter {
  table: KeyTable = new Int32Array(16);
  private size = 0;

  add(key: number, amount: number): void {
    const { table } = this;
    const slot = slotOf(table, key || 1);
    table[slot + 1] += amount;
    if (table[slot] !== 0) return;
    table[slot] = key || 1;
    if (3 * ++this.size > table.length) this.table = copied(table, 2 * table.length, -Infinity);
  }

  /** A table of the largest values: at most `most` of them, and none below `least`. */
  largest(most: number, least: number): KeyTable {
    const values = this.table.filter((value, at) => at % 2 === 1 && value >= least).sort();
    const bar = values.length > most ? values[values.length - most - 1] + 1 : least;
    return copied(this.table, 2 ** Math.ceil(Math.log2(2.5 * Math.min(values.length, most) + 4)), bar);
  }
}
