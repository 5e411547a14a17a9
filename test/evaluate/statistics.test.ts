import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.js';
import { agreementOf } from '../../src/evaluate/agreement.js';
import { average, estimate, pairedTest, percentage } from '../../src/evaluate/statistics.js';

test('the interval of a share is that of the binomial distribution', () => {
  const parts = Array.from({ length: 400 }, (_, at) => [Number(at < 200), 1]);
  const { value, low, high } = estimate(parts, percentage, seededRandom(1));
  expect(value).toBe(50);
  expect(Math.abs(low - 45.1)).toBeLessThan(0.7);
  expect(Math.abs(high - 54.9)).toBeLessThan(0.7);
  expect(estimate([[0, 0]], percentage, seededRandom(1))).toBeUndefined();
});

test('the paired test comes near to trying every swap', () => {
  const gaps = [3, -1, 2, 4, -2, 1, 5, 0];
  const swapped = (mask: number) => Math.abs(gaps.reduce((sum, gap, at) => sum + ((mask >> at) & 1 ? -gap : gap), 0));
  const exact = Array.from({ length: 256 }, (_, mask) => swapped(mask)).filter((sum) => sum >= swapped(0)).length / 256;
  const [first, second] = [gaps.map((gap, at) => [100 * at + gap, 1]), gaps.map((_, at) => [100 * at, 1])];
  expect(Math.abs(pairedTest(first, second, average, seededRandom(1)) - exact)).toBeLessThan(0.04);
  expect(pairedTest(first, first, average, seededRandom(1))).toBe(1);
});

test('agreement on a table worked out by hand', () => {
  // Grades are used 3, 2 and 3 times, so their mid-ranks are 1.5, 4 and 6.5.
  const { items, exact, kappa, alpha } = agreementOf([[0, 0], [0, 1], [1, 2], [2, 2], [1]], 3);
  expect([items, exact]).toEqual([4, 50]);
  expect(kappa).toBeCloseTo((0.5 - 22 / 64) / (1 - 22 / 64));
  expect(alpha).toBeCloseTo(1 - 25 / (600 / 7));
  expect(agreementOf([[2, 2]], 3)).toEqual({ items: 1, exact: 100 });
  expect(agreementOf([[2]], 3)).toBeUndefined();
});
