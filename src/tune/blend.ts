import { dot, featureSpreads, type RankedList } from './pro.js';

/** A feature that seldom varies can earn a weight that would overrule the decoder's guards. */
const MOST_WEIGHT = 40;

/** How far scores differ inside a list under these weights. */
function scoreSpread(lists: readonly RankedList[], weights: readonly number[]): number {
  const scores = lists.map(({ features }) => ({ features: features.map((values) => [dot(weights, values)]) }));
  return featureSpreads(scores, 1)[0];
}

/**
 * Moves `share` of the way from one set of weights to another. A ranking fixes no scale, but the decoder's temperature
 * and guards need one, so the result keeps that of `from`. A feature that never varied keeps its weight.
 */
export function blendWeights(
  lists: readonly RankedList[],
  from: readonly number[],
  towards: readonly number[],
  share: number,
): number[] {
  const spreads = featureSpreads(lists, from.length);
  const wanted = scoreSpread(lists, from) || 1;
  const limited = (weight: number, at: number): number =>
    Math.sign(weight) * Math.min(Math.abs(weight), Math.max(MOST_WEIGHT, Math.abs(from[at])));
  const scaled = (weights: readonly number[]): number[] => {
    const scale = wanted / (scoreSpread(lists, weights) || wanted);
    return weights.map((weight, at) => (spreads[at] > 0 ? limited(scale * weight, at) : from[at]));
  };
  return scaled(scaled(towards).map((weight, at) => (1 - share) * from[at] + share * weight));
}

export const namedWeights = (names: readonly string[], weights: readonly number[]): Record<string, number> =>
  Object.fromEntries(names.map((name, at) => [name, Number(weights[at].toPrecision(4))]));
