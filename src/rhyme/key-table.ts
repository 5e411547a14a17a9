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

export class KeyCounter {
  table: KeyTable = new Int32Array(16);
  private size = 0;

  add(key: number, amount: number): void {
    const { table } = this;
    const slot = slotOf(table, key || 1);
    table[slot + 1] += amount;
    if (table[slot] !== 0) return;
    table[slot] = key || 1;
    if (3 * ++this.size > table.length) this.moveTo(2 * table.length, -Infinity);
  }

  /** Drops the values below `least`, and gives the smallest table that holds the rest. */
  pruned(least: number): KeyTable {
    let kept = 0;
    for (let slot = 0; slot < this.table.length; slot += 2) if (this.table[slot + 1] >= least) kept++;
    this.moveTo(2 ** Math.ceil(Math.log2(2.5 * kept + 4)), least);
    this.size = kept;
    return this.table;
  }

  private moveTo(length: number, least: number): void {
    const old = this.table;
    this.table = new Int32Array(length);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from] === 0 || old[from + 1] < least) continue;
      const slot = slotOf(this.table, old[from]);
      this.table[slot] = old[from];
      this.table[slot + 1] = old[from + 1];
    }
  }
}
