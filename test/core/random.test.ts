import { expect, test } from 'vitest';
import { seededRandom, shuffle } from '../../src/core/random.js';

test('a seed fixes the shuffle, which keeps every element', () => {
  const shuffled = (seed: number) => shuffle([1, 2, 3, 4, 5, 6, 7, 8], seededRandom(seed));
  expect(shuffled(1)).toEqual(shuffled(1));
  expect(shuffled(1)).not.toEqual(shuffled(2));
  expect(shuffled(2).toSorted()).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});
