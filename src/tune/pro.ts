// Pairwise ranking optimisation (Hopkins and May, 2011), with an averaged perceptron as its classifier.
import { type Random, randomBelow, shuffle } from '../core/random.js';

/** The candidates for one input. A higher gain is better. */
export interface RankedList {
  readonly features: readonly ArrayLike<number>[];
  readonly gains: ArrayLike<number>;
}

export interface ProSettings {
  /** Tau: pairs drawn from each list in each epoch. */
  readonly samples: number;
  /** Alpha: a pair counts only if its gains differ by more than this. */
  readonly margin: number;
  /** Xi: how many of the most different pairs are kept. */
  readonly keep: number;
  /** Eta: the perceptron's step. */
  readonly rate: number;
  readonly epochs: number;
}

export const PRO_DEFAULTS: ProSettings = { samples: 5000, margin: 0.1, keep: 100, rate: 0.1, epochs: 5 };

interface Pair {
  readonly better: ArrayLike<number>;
  readonly worse: ArrayLike<number>;
  readonly gap: number;
}

export function dot(weights: ArrayLike<number>, features: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < weights.length; at++) sum += weights[at] * features[at];
  return sum;
}

export function samplePairs({ features, gains }: RankedList, settings: ProSettings, random: Random): Pair[] {
  const { samples, keep } = settings;
  const pairs: Pair[] = [];
  const trim = (): void => void pairs.sort((a, b) => b.gap - a.gap).splice(keep);
  for (let drawn = 0, least = settings.margin; drawn < samples; drawn++) {
    const a = randomBelow(random, gains.length);
    const b = randomBelow(random, gains.length);
    const gap = Math.abs(gains[a] - gains[b]);
    if (!(gap > least)) continue;
    const isFirst = gains[a] > gains[b];
    pairs.push({ better: features[isFirst ? a : b], worse: features[isFirst ? b : a], gap });
    if (pairs.length < 2 * keep) continue;
    trim();
    least = pairs[keep - 1].gap;
  }
  trim();
  return pairs;
}

/** Each feature's standard deviation about its list's mean, in the lists where it varies at all. */
export function featureSpreads(lists: readonly Pick<RankedList, 'features'>[], width: number): Float64Array {
  return Float64Array.from({ length: width }, (_, feature) => {
    let [squares, count] = [0, 0];
    for (const { features } of lists) {
      // Measured from the first value, a constant feature has a spread of exactly 0.
      let [sum, sumOfSquares] = [0, 0];
      for (const values of features) {
        const value = values[feature] - features[0][feature];
        sum += value;
        sumOfSquares += value * value;
      }
      squares += sumOfSquares - (sum * sum) / (features.length || 1);
      if (sumOfSquares > 0) count += features.length;
    }
    return Math.sqrt(Math.max(0, squares) / (count || 1));
  });
}

/**
 * Weights under which better candidates score higher, or nothing if no two candidates differ enough. Steps are taken
 * in units of each feature's spread, so the ranking does not depend on the features' scales.
 */
export function learnRanking(
  lists: readonly RankedList[],
  width: number,
  settings: ProSettings,
  random: Random,
): Float64Array | undefined {
  const steps = featureSpreads(lists, width).map((spread) => (spread > 0 ? settings.rate / spread ** 2 : 0));
  const [weights, sum] = [new Float64Array(width), new Float64Array(width)];
  let seen = 0;
  for (let epoch = 0; epoch < settings.epochs; epoch++) {
    const pairs = lists.flatMap((list) => samplePairs(list, settings, random));
    for (const { better, worse } of shuffle(pairs, random)) {
      if (dot(weights, better) <= dot(weights, worse)) {
        for (let at = 0; at < width; at++) weights[at] += steps[at] * (better[at] - worse[at]);
      }
      for (let at = 0; at < width; at++) sum[at] += weights[at];
    }
    seen += pairs.length;
  }
  return sum.some((total) => total !== 0) ? sum.map((total) => total / seen) : undefined;
}
