// Uncertainty of any measure that is a function of sums over challenges.
import { type Random, randomBelow } from '../core/random.js';

/** For each challenge, the numbers that are summed. All have one length. */
export type Parts = readonly ArrayLike<number>[];
export type OfSums = (sums: Float64Array) => number;

/** A value and its 95% confidence interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

const ROUNDS = 1000;
const TAIL = 0.025;

export const percentage: OfSums = ([part, whole]) => (100 * part) / whole;
export const average: OfSums = ([sum, count]) => sum / count;

function addTo(sums: Float64Array, values: ArrayLike<number>): void {
  for (let at = 0; at < sums.length; at++) sums[at] += values[at];
}

export function overall(parts: Parts, ofSums: OfSums): number {
  const sums = new Float64Array(parts[0].length);
  for (const values of parts) addTo(sums, values);
  return ofSums(sums);
}

/** The percentile bootstrap over challenges. There is no estimate where the measure has no value. */
export function estimate(parts: Parts, ofSums: OfSums, random: Random): Estimate | undefined {
  const value = overall(parts, ofSums);
  if (!Number.isFinite(value)) return undefined;
  const sums = new Float64Array(parts[0].length);
  const values = Float64Array.from({ length: ROUNDS }, () => {
    sums.fill(0);
    for (let drawn = 0; drawn < parts.length; drawn++) addTo(sums, parts[randomBelow(random, parts.length)]);
    return ofSums(sums);
  });
  const sorted = values.filter(Number.isFinite).sort();
  const tail = Math.floor(TAIL * sorted.length);
  return { value, low: sorted[tail], high: sorted[sorted.length - 1 - tail] };
}

/**
 * Paired approximate randomisation: the chance of so large a difference, either way, if each challenge's two results
 * could as well have been swapped.
 */
export function pairedTest(first: Parts, second: Parts, ofSums: OfSums, random: Random): number {
  const observed = Math.abs(overall(first, ofSums) - overall(second, ofSums)) * (1 - 1e-9);
  const [a, b] = [new Float64Array(first[0].length), new Float64Array(first[0].length)];
  let asLarge = 0;
  for (let round = 0; round < ROUNDS; round++) {
    a.fill(0);
    b.fill(0);
    for (let at = 0; at < first.length; at++) {
      const isSwapped = random() < 0.5;
      addTo(isSwapped ? b : a, first[at]);
      addTo(isSwapped ? a : b, second[at]);
    }
    if (!(Math.abs(ofSums(a) - ofSums(b)) < observed)) asLarge++;
  }
  return (asLarge + 1) / (ROUNDS + 1);
}

export interface Comparison extends Estimate {
  /** The paired test against the first system, on the challenges where both have a result. */
  readonly p?: number;
}

/** `systems[s][c]` holds the parts of system `s` on challenge `c`, if it has any there. */
export function compareSystems(
  systems: readonly (readonly (Parts[number] | undefined)[])[],
  ofSums: OfSums,
  random: Random,
): (Comparison | undefined)[] {
  const where = (parts: (typeof systems)[number], other = parts): Parts =>
    parts.flatMap((values, at) => (values && other[at] ? [values] : []));
  return systems.map((parts, system) => {
    const [own, shared] = [where(parts), where(parts, systems[0])];
    const result = own.length > 0 ? estimate(own, ofSums, random) : undefined;
    if (!result || system === 0 || shared.length === 0) return result;
    return { ...result, p: pairedTest(where(systems[0], parts), shared, ofSums, random) };
  });
}
