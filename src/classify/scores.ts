import { placeOfBest } from '../core/lists.js';

export interface CurvePoint {
  readonly recall: number;
  readonly precision: number;
}

/** Every pair of a verse and a label counts as one yes-or-no decision: the curve and its area are micro-averaged. */
export interface Scores {
  readonly accuracy: number;
  readonly averagePrecision: number;
  readonly curve: readonly CurvePoint[];
}

const CURVE_POINTS = 200;

export function scorePredictions(chances: readonly Float32Array[], labels: Int32Array): Scores {
  const right = Float32Array.from(labels, (label, at) => chances[at][label])
    .sort()
    .reverse();
  const all = new Float32Array(chances.length * chances[0].length);
  for (const [at, row] of chances.entries()) all.set(row, at * row.length);
  all.sort().reverse();

  const curve: CurvePoint[] = [];
  let [accepted, averagePrecision, lastRecall] = [0, 0, 0];
  right.forEach((threshold, at) => {
    // Equal scores are accepted together.
    if (right[at + 1] === threshold) return;
    while (accepted < all.length && all[accepted] >= threshold) accepted++;
    const [recall, precision] = [(at + 1) / right.length, (at + 1) / accepted];
    averagePrecision += (recall - lastRecall) * precision;
    if (curve.length === 0) curve.push({ recall: 0, precision });
    if (Math.floor(recall * CURVE_POINTS) > Math.floor(lastRecall * CURVE_POINTS)) curve.push({ recall, precision });
    lastRecall = recall;
  });
  const hits = labels.filter((label, at) => placeOfBest(chances[at]) === label).length;
  return { accuracy: hits / labels.length, averagePrecision, curve };
}
