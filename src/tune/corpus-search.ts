// Searches that raise the BLEU of all the chosen lines together.
import { placeOfBest } from '../core/lists.js';
import { type BleuCounts, bleu, smoothedBleu, sumCounts } from '../evaluate/bleu.js';
import { dot, featureSpreads } from './pro.js';

interface CountedList {
  readonly features: readonly ArrayLike<number>[];
  readonly counts: readonly BleuCounts[];
}

/** The search goes this far each way, in spreads of the whole score. */
const REACH = 2;
const STEPS = 40;
/** BLEU is a rough function of a weight, so a step is judged with this many neighbours on each side. */
const NEIGHBOURS = 2;

export const chosenCounts = (lists: readonly CountedList[], places: readonly number[]): BleuCounts =>
  sumCounts(lists.map(({ counts }, list) => counts[places[list]]));

/** The best weight for one feature while the others stay. */
export function fitOneWeight(lists: readonly CountedList[], weights: Float64Array, feature: number): number {
  const parts = lists.map(({ features }) => ({
    features: features.map((values) => [dot(weights, values), values[feature]]),
  }));
  const [scoreSpread, spread] = featureSpreads(parts, 2);
  if (spread === 0) return weights[feature];
  const shifts = Array.from({ length: 2 * STEPS + 1 }, (_, at) => (at / STEPS - 1) * REACH * (scoreSpread / spread));
  const scores = shifts.map((shift) => {
    const places = parts.map(({ features }) => placeOfBest(features.map((part) => part[0] + shift * part[1])));
    return bleu(chosenCounts(lists, places));
  });
  const smoothed = scores.map((_, at) => {
    const near = scores.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1);
    // Of equal steps, the shortest wins.
    return near.reduce((a, b) => a + b) / near.length - 1e-9 * Math.abs(at - STEPS);
  });
  return weights[feature] + shifts[placeOfBest(smoothed)];
}

/** Starts from each list's best line by its own BLEU, and changes one line at a time while the corpus gains. */
export function chooseOracle(lists: readonly CountedList[]): number[] {
  const places = lists.map(({ counts }) => placeOfBest(counts.map(smoothedBleu)));
  let total = chosenCounts(lists, places);
  for (let changed = true; changed; ) {
    changed = false;
    lists.forEach(({ counts }, list) => {
      const rest = total.map((count, field) => count - counts[places[list]][field]);
      const scores = counts.map((line) => bleu(sumCounts([rest, line])));
      const best = placeOfBest(scores);
      if (scores[best] <= scores[places[list]]) return;
      [places[list], total, changed] = [best, sumCounts([rest, counts[best]]), true];
    });
  }
  return places;
}
