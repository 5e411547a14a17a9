import { expect, test } from 'vitest';
import { randomBelow, seededRandom } from '../../src/core/random.js';
import { dot, learnRanking, PRO_DEFAULTS, samplePairs } from '../../src/tune/pro.js';

const settings = { ...PRO_DEFAULTS, samples: 500, keep: 20 };

function madeLists(scales: number[]) {
  const random = seededRandom(1);
  return Array.from({ length: 30 }, () => {
    const values = Array.from({ length: 20 }, () => [random(), random(), random(), 0.1]);
    const features = values.map((row) => row.map((value, at) => value * scales[at]));
    return { features, gains: values.map((row) => dot([2, -1, 0, 0], row) + 0.5 * random()) };
  });
}

test('the pairs kept are the most different of those drawn', () => {
  const [list] = madeLists([1, 1, 1, 1]);
  const random = seededRandom(2);
  const draw = () => list.gains[randomBelow(random, 20)];
  const gaps = Array.from({ length: 500 }, () => Math.abs(draw() - draw())).sort((a, b) => b - a);
  expect(samplePairs(list, settings, seededRandom(2)).map(({ gap }) => gap)).toEqual(gaps.slice(0, 20));
});

test('hidden weights are found, whatever the scales of the features', () => {
  const [plain, scaled] = [1, 1024].map((scale) =>
    learnRanking(madeLists([1, scale, 1, 1]), 4, settings, seededRandom(1)),
  );
  expect(plain[0]).toBeGreaterThan(-plain[1]);
  expect(-plain[1]).toBeGreaterThan(Math.abs(plain[2]));
  expect(plain[3]).toBe(0);
  expect(1024 * scaled[1]).toBeCloseTo(plain[1]);
});

test('equal gains teach nothing', () => {
  expect(learnRanking([{ features: [[1], [2]], gains: [1, 1] }], 1, settings, seededRandom(1))).toBeUndefined();
});
