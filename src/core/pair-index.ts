import { IntList } from './arrays.js';
import { mixHash } from './hash.js';

const EMPTY = -1;

/** Numbers pairs of integers from 0, in the order in which they are first seen. */
export class PairIndex {
  readonly firsts = new IntList();
  readonly seconds = new IntList();
  private slots = new Int32Array(256).fill(EMPTY);

  get size(): number {
    return this.firsts.length;
  }

  /** The pair's number, or -1. */
  find(first: number, second: number): number {
    return this.slots[this.slotOf(first, second)];
  }

  add(first: number, second: number): number {
    const slot = this.slotOf(first, second);
    if (this.slots[slot] !== EMPTY) return this.slots[slot];
    this.slots[slot] = this.size;
    this.firsts.push(first);
    this.seconds.push(second);
    if (2 * this.size > this.slots.length) this.grow();
    return this.size - 1;
  }

  private slotOf(first: number, second: number): number {
    const mask = this.slots.length - 1;
    for (let slot = mixHash(first, second) & mask; ; slot = (slot + 1) & mask) {
      const id = this.slots[slot];
      if (id === EMPTY || (this.firsts.values[id] === first && this.seconds.values[id] === second)) return slot;
    }
  }

  private grow(): void {
    this.slots = new Int32Array(2 * this.slots.length).fill(EMPTY);
    for (let id = 0; id < this.size; id++)
      this.slots[this.slotOf(this.firsts.values[id], this.seconds.values[id])] = id;
  }
}
