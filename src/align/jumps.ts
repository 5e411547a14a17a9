// The HMM's jump widths. Each common word has its own, smoothed towards those of all words (He, 2007).

import { sharedArray } from '../core/arrays.js';
import { sumOf } from '../core/lists.js';
import { DIRECTIONS } from './model.js';

/** Jumps of this width or more share one bucket each way. */
export const FAR = 8;
const BUCKETS = 2 * FAR + 1;
/** Words from the last context on share it. Context 0 is the start of the sentence. */
const CONTEXTS = 300;
/** The weight of all words' jumps in a word's own, as a count. */
const SMOOTHING = 30;
/** The share that goes evenly to every bucket, so that words can outweigh order. */
const FLAT = 0.1;
export const JUMP_COUNT = DIRECTIONS.length * CONTEXTS * BUCKETS;

/** The place of the jump of width 0 from a word. */
export const jumpsFrom = (direction: number, word: number): number =>
  (direction * CONTEXTS + Math.min(word, CONTEXTS - 1)) * BUCKETS + FAR;

export function estimateJumps(counts: Float64Array): Float32Array {
  const jumps = sharedArray(Float32Array, JUMP_COUNT);
  for (const direction of DIRECTIONS) {
    const rows = Array.from({ length: CONTEXTS }, (_, word) => jumpsFrom(direction, word) - FAR);
    // The first guess, and the prior of the rest: mostly one step forward.
    const general = new Float64Array(BUCKETS).map((_, bucket) => 10 * (1 + Math.abs(bucket - FAR - 1)) ** -1.5);
    for (const row of rows) for (let bucket = 0; bucket < BUCKETS; bucket++) general[bucket] += counts[row + bucket];
    const prior = SMOOTHING / sumOf(general);
    for (const row of rows) {
      const total = sumOf(counts.subarray(row, row + BUCKETS)) + SMOOTHING;
      for (let bucket = 0; bucket < BUCKETS; bucket++) {
        jumps[row + bucket] = ((1 - FLAT) * (counts[row + bucket] + prior * general[bucket])) / total + FLAT / BUCKETS;
      }
    }
  }
  return jumps;
}
