import { sumOf } from '../core/lists.js';

/** How alike raters are, on the items that two or more of them rated. Where all ratings are one, chance is undefined. */
export interface Agreement {
  readonly items: number;
  /** The percentage of pairs of ratings that are the same. */
  readonly exact: number;
  /** Fleiss's kappa. */
  readonly kappa?: number;
  /** Krippendorff's alpha for ordered grades: a near miss counts for more than a far one. */
  readonly alpha?: number;
}

/** Each item lists the grades that it was given, as numbers below `gradeCount`. */
export function agreementOf(allItems: readonly (readonly number[])[], gradeCount: number): Agreement | undefined {
  const items = allItems.filter((grades) => grades.length > 1);
  if (items.length === 0) return undefined;
  const coincidences = Array.from({ length: gradeCount }, () => new Array<number>(gradeCount).fill(0));
  for (const grades of items) {
    for (const [i, a] of grades.entries()) {
      for (const [j, b] of grades.entries()) if (i !== j) coincidences[a][b] += 1 / (grades.length - 1);
    }
  }
  const totals = coincidences.map(sumOf);
  const total = sumOf(totals);
  const same = sumOf(coincidences.map((row, grade) => row[grade])) / total;
  if (totals.filter(Boolean).length < 2) return { items: items.length, exact: 100 };

  const chance = sumOf(totals.map((count) => (count / total) ** 2));
  const midRanks = totals.map((count, grade) => sumOf(totals.slice(0, grade)) + count / 2);
  const disagreement = (countOf: (a: number, b: number) => number): number =>
    sumOf(midRanks.flatMap((x, a) => midRanks.map((y, b) => countOf(a, b) * (x - y) ** 2)));
  const expected = disagreement((a, b) => (totals[a] * totals[b]) / (total - 1));
  return {
    items: items.length,
    exact: 100 * same,
    kappa: (same - chance) / (1 - chance),
    alpha: 1 - disagreement((a, b) => coincidences[a][b]) / expected,
  };
}
