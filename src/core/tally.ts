// Expected counts in fixed point. Integer sums do not depend on their order, so neither do results on the threads.
import { sharedArray } from './arrays.js';

const UNIT = 2 ** 20;
const CARRY = 2 ** 30;

/** Counts that one task at a time adds to. Only the rare carries are common to all tallies. */
export interface Tally {
  readonly units: Int32Array;
  readonly carries: Int32Array;
}

export function makeTallies(count: number, size: number): Tally[] {
  const carries = sharedArray(Int32Array, size);
  return Array.from({ length: count }, () => ({ units: sharedArray(Int32Array, size), carries }));
}

/** `amount` is at most 1,000. */
export function addCount(units: Int32Array, carries: Int32Array, index: number, amount: number): void {
  const added = (amount * UNIT + 0.5) | 0;
  if (added === 0) return;
  const sum = units[index] + added;
  units[index] = sum & (CARRY - 1);
  if (sum >= CARRY) Atomics.add(carries, index, 1);
}

/** Moves the sums of the tallies into `counts`, and leaves the tallies empty. */
export function drainTallies({ tallies, counts }: { tallies: readonly Tally[]; counts: Float32Array }): void {
  const { carries } = tallies[0];
  const parts = tallies.map(({ units }) => units);
  for (let index = 0; index < counts.length; index++) {
    let sum = carries[index] * CARRY;
    if (sum > 0) carries[index] = 0;
    for (let part = 0; part < parts.length; part++) sum += parts[part][index];
    counts[index] = sum / UNIT;
  }
  for (const units of parts) units.fill(0);
}
