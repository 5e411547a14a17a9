import alea from 'seedrandom/lib/alea.js';

/** Gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

export const seededRandom = (seed: number | string): Random => alea(String(seed));

export const randomBelow = (random: Random, limit: number): number => Math.floor(random() * limit);

export function shuffle<List extends { length: number; [index: number]: unknown }>(list: List, random: Random): List {
  for (let last = list.length - 1; last > 0; last--) {
    const other = randomBelow(random, last + 1);
    [list[last], list[other]] = [list[other], list[last]];
  }
  return list;
}
