// How much more often than by chance two endings were linked, at ever finer views of them.
import { mixHash } from '../core/hash.js';
import { type KeyTable, valueAt } from './key-table.js';
import { ONE_LINK } from './word-graph.js';

export interface LinkCounts {
  /** How many lines end in each view. */
  readonly views: KeyTable;
  /** The weight of the links between two views, under their `linkKey`. */
  readonly links: KeyTable;
  /** The links to expect between two views that end one line each. */
  readonly chance: number;
}

/** Hashes of a line's ending, from coarse to fine, and how many lines end in each. */
export interface Views {
  readonly keys: readonly number[];
  readonly uses: readonly number[];
}

const PRIOR_LINKS = 1;

export const linkKey = (a: number, b: number): number => (a < b ? mixHash(a, b) : mixHash(b, a));

export const viewsOf = (views: KeyTable, keys: readonly number[]): Views => ({
  keys,
  uses: keys.map((key) => valueAt(views, key)),
});

/** Writes the lift at each view to `lifts`. Each is the mean of a gamma prior on the next. */
export function liftsBetween({ links, chance }: LinkCounts, a: Views, b: Views, lifts: Float64Array): void {
  let lift = 1;
  let isLinked = true;
  for (let level = 0; level < a.keys.length; level++) {
    const weight: number = isLinked ? valueAt(links, linkKey(a.keys[level], b.keys[level])) : 0;
    const expected = chance * a.uses[level] * b.uses[level] * (a.keys[level] === b.keys[level] ? 0.5 : 1);
    lift = (weight / ONE_LINK + PRIOR_LINKS) / (expected + PRIOR_LINKS / lift);
    lifts[level] = lift;
    isLinked = weight > 0;
  }
}
