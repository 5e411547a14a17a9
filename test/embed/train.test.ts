import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withPool } from '../../src/core/pool.js';
import { seededRandom } from '../../src/core/random.js';
import { nearestNeighbours } from '../../src/embed/neighbours.js';
import { MODELS } from '../../src/embed/settings.js';
import { trainVectors, trainVectorsOn } from '../../src/embed/train.js';
import { type Vectors, vectorAt } from '../../src/embed/vectors.js';
import { encodeVerses } from '../../src/text/encode.js';
import { TOPICS, topicVerses } from '../support/topics.js';

const encoded = (...shape: [number, number?, number?]) => encodeVerses(topicVerses(...shape).map(({ verse }) => verse));
const request = { text: encoded(600), seed: 1, dimensions: 12, epochs: 20 };
const ALL = Object.values(TOPICS).flat();

const keepsTopicsApart = (vectors: Vectors) =>
  nearestNeighbours(vectors, ALL, ALL, 7).every((list, at) => list.every(({ index }) => index >> 3 === at >> 3));

test.each(MODELS)('%s puts the words of a topic together', (model) => {
  expect(keepsTopicsApart(trainVectors({ ...request, model }))).toBe(true);
});

test('the window crosses lines only when asked', () => {
  const text = encoded(600, 24, 1);
  expect(keepsTopicsApart(trainVectors({ ...request, text }))).toBe(false);
  expect(keepsTopicsApart(trainVectors({ ...request, text, acrossLines: true }))).toBe(true);
});

test('a seed fixes the vectors, on this thread or a worker', async () => {
  const vectors = trainVectors(request);
  expect(trainVectors({ ...request, seed: 2 }).values).not.toEqual(vectors.values);
  await withPool({ threads: 1 }, async (pool) => {
    expect(await trainVectorsOn(pool, request)).toEqual(vectors);
  });
});

test('threads learn together', async () => {
  expect(keepsTopicsApart(await withPool({ threads: 2 }, (pool) => trainVectorsOn(pool, request)))).toBe(true);
});

test('words below the minimum count get no vector', () => {
  const text = encodeVerses([['b a b', 'c a b']]);
  const wordsAt = (minCount: number) => trainVectors({ text, seed: 1, minCount }).words.join('');
  expect([0, 2, 3, 4].map(wordsAt)).toEqual(['bac', 'ba', 'b', '']);
  expect(trainVectors({ text: encodeVerses([]), seed: 1 }).words).toEqual([]);
});

test('training that diverges is an error', () => {
  expect(() => trainVectors({ ...request, learningRate: 50 })).toThrow(/diverged/);
});

test('neighbours agree with brute force', () => {
  const sizes = [150, 20, 9].map((max) => fc.integer({ min: 2, max }));
  const check = (size: number, dimensions: number, count: number) => {
    const random = seededRandom(size);
    const words = Array.from({ length: size }, (_, at) => `w${at}`);
    const vectors = {
      dimensions,
      words,
      values: Float32Array.from({ length: size * dimensions }, () => random() - 0.5),
    };
    const dot = (a: number, b: number) =>
      vectorAt(vectors, a).reduce((sum, value, d) => sum + value * vectorAt(vectors, b)[d], 0);
    const cosine = (a: number, b: number) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
    const lists = nearestNeighbours(vectors, [...words, 'absent'], ['absent', ...words], count);
    expect(lists.pop()).toEqual([]);
    lists.forEach((list, row) => {
      const others = [...words.keys()].filter((other) => other !== row).map((other) => cosine(row, other));
      const best = others
        .sort((a, b) => b - a)
        .slice(0, count)
        .map((value) => expect.closeTo(value, 4));
      expect(list.map((neighbour) => neighbour.cosine)).toEqual(best);
      expect(list.map(({ index }) => cosine(row, index - 1))).toEqual(best);
    });
  };
  fc.assert(fc.property(sizes[0], sizes[1], sizes[2], check), { numRuns: 8 });
});
