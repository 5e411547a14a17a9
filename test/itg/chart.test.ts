import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.js';
import { type Biparse, bestBiparse } from '../../src/itg/best-biparse.js';
import { NO_CELL } from '../../src/itg/cell-index.js';
import { Chart } from '../../src/itg/chart.js';
import { diagonalBeam } from '../../src/itg/diagonal-beam.js';
import { MOST_WORDS } from '../../src/itg/train.js';
import { allDerivations, type Grammar, plainInside } from './oracle.js';

const RULES = { straight: 0.3, inverted: 0.15 };
const chart = new Chart();
const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);

/** Gives each lane random weights of its own, and returns the last lane's grammar. */
function load(n: number, m: number, width: number, precision: 'single' | 'double') {
  const random = seededRandom(`${n} ${m}`);
  chart.plant(n, m, (tried) => diagonalBeam(n, m, tried), width);
  const weights = chart.open(precision);
  const { lanes } = chart;
  const values = Float32Array.from({ length: (n + 1) * (m + 1) * lanes }, () => 10 ** (-1 - 4 * random()));
  weights.set(values);
  const lane = lanes - 1;
  const place = (i: number, j: number) => (i * (m + 1) + j) * lanes + lane;
  const grammar: Grammar = { ...RULES, leaf: (i, j) => values[place(i, j)] };
  const count = (i: number, j: number) => weights[place(i, j)] * chart.tables.outer[place(i, j)];
  return { grammar, lane, count };
}

const probabilityOf = (grammar: Grammar, tree: Biparse): number =>
  'children' in tree
    ? tree.children.reduce(
        (p, child) => p * probabilityOf(grammar, child),
        RULES[tree.inverted ? 'inverted' : 'straight'],
      )
    : grammar.leaf(tree.source + 1, tree.target + 1);

describe.each(['single', 'double'] as const)('in %s precision', (precision) => {
  test.each([
    [1, 1],
    [1, 3],
    [2, 2],
    [3, 2],
    [2, 4],
  ])('unpruned biparsing of %i and %i words equals enumeration', (n, m) => {
    const { grammar, lane, count } = load(n, m, Infinity, precision);
    const all = allDerivations(grammar, [0, n, 0, m]);
    const total = sum(all.map((d) => d.probability));
    chart.inside(RULES);
    chart.outside(RULES);
    expect(chart.logLikelihood(lane)).toBeCloseTo(Math.log(total), 4);
    expect(chart.straightCount(lane)).toBeCloseTo(sum(all.map((d) => d.probability * d.straights)) / total, 4);
    for (let i = 0; i <= n; i++) {
      for (let j = i === 0 ? 1 : 0; j <= m; j++) {
        const using = all.filter(({ leaves }) => leaves.some(([a, b]) => a === i && b === j));
        expect(count(i, j)).toBeCloseTo(sum(using.map((d) => d.probability)) / total, 4);
      }
    }
    load(n, m, Infinity, precision);
    chart.inside(RULES, true);
    const best = all.reduce((most, d) => Math.max(most, d.probability), 0);
    expect(probabilityOf(grammar, bestBiparse(chart, RULES, lane)) / best).toBeCloseTo(1, 4);
  });

  test.each([2, Infinity])('the kernel agrees with the plain recursion under a beam of %d', (width) => {
    const [n, m] = [5, 7];
    const { grammar, lane, count } = load(n, m, width, precision);
    const beam = diagonalBeam(n, m, width);
    const keeps = ([s, t, u, v]: number[]) => {
      if (s === t || u === v) return t - s + v - u <= beam.longestGap;
      let kept = false;
      beam.eachTargetSpan(s, t, (start, end) => {
        kept ||= start === u && end === v;
      });
      return kept;
    };
    chart.inside(RULES);
    chart.outside(RULES);
    const total = plainInside(grammar, n, m, keeps);
    expect(chart.logLikelihood(lane)).toBeCloseTo(Math.log(total), 4);
    const without = { ...grammar, leaf: (i: number, j: number) => (i === 2 && j === 3 ? 0 : grammar.leaf(i, j)) };
    expect(count(2, 3)).toBeCloseTo(1 - plainInside(without, n, m, keeps) / total, 4);
  });
});

test('a beam that loses the pair is widened', () => {
  chart.forest.build(3, 11, diagonalBeam(3, 11, 0.01), Infinity);
  expect(chart.forest.root).toBe(NO_CELL);
  const { lane, count } = load(3, 11, 0.01, 'double');
  chart.inside(RULES);
  chart.outside(RULES);
  expect(chart.isInRange(lane)).toBe(true);
  expect(sum([0, 1, 2, 3].map((i) => count(i, 11)))).toBeCloseTo(1, 6);
});

test('no shape of pair is lost, even to a beam of no width', () => {
  const lengths = Array.from({ length: MOST_WORDS }, (_, at) => at + 1);
  const isLost = (n: number, m: number) =>
    !chart.plant(n, m, (width) => diagonalBeam(n, m, width), 0) || chart.forest.root === NO_CELL;
  expect(lengths.flatMap((n) => lengths.filter((m) => isLost(n, m)).map((m) => [n, m]))).toEqual([]);
});
