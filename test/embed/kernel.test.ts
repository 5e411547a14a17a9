import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.js';
import { Arena, loadKernel } from '../../src/core/simd.js';
import { keepChances, noiseTable } from '../../src/embed/sampling.js';
import type { Word2VecKernel } from '../../src/embed/training.js';
import { wasm } from '../../src/embed/word2vec.wasm.js';

const [WORDS, WIDTH] = [7, 16];

function setUp() {
  const arena = new Arena(65536, true);
  const random = seededRandom(1);
  const weights = arena.copy(Float32Array.from({ length: 2 * WORDS * WIDTH }, () => random() - 0.5));
  const kernel = loadKernel<Word2VecKernel>(wasm, arena.memory);
  const list = (values: ArrayLike<number>) => arena.copy(Int32Array.from(values));
  kernel.attach(weights.byteOffset, weights.byteOffset + 4 * WORDS * WIDTH, WIDTH, list(Array(64)).byteOffset, 1);
  return { kernel, weights, list };
}

function logLikelihood(weights: Float64Array, context: number[], targets: number[]) {
  return targets.reduce((sum, target, at) => {
    let score = 0;
    for (const word of context) {
      for (let d = 0; d < WIDTH; d++)
        score += (weights[word * WIDTH + d] * weights[(WORDS + target) * WIDTH + d]) / context.length;
    }
    return sum - Math.log1p(Math.exp(at === 0 ? -score : score));
  }, 0);
}

test.each([
  ['skip-gram', [2]],
  ['CBOW', [0, 3, 3, 5]],
])('a %s step follows the numerical gradient', (_, context) => {
  const { kernel, weights, list } = setUp();
  const [targets, rate, before] = [[1, 2, 4, 6], 0.5, Float64Array.from(weights)];
  kernel.step(list(context).byteOffset, context.length, list(targets).byteOffset, targets.length, rate);
  before.forEach((value, at) => {
    const [above, below] = [1e-5, -1e-5].map((nudge) =>
      logLikelihood(before.with(at, value + nudge), context, targets),
    );
    const share = at < WORDS * WIDTH ? context.length : 1;
    expect((weights[at] - value) / rate / share).toBeCloseTo((above - below) / 2e-5, 5);
  });
});

test.each([0.75, 0, -0.5, 1])('negatives follow counts to the power %d, and are never the word', (exponent) => {
  const { kernel, list } = setUp();
  const counts = Int32Array.of(500, 100, 40, 9, 9, 2, 1);
  const [noise, targets, drawn] = [list(noiseTable(counts, exponent)), list(Array(11)), Array(WORDS).fill(0)];
  for (let turn = 0; turn < 10_000; turn++) {
    const count = kernel.drawTargets(targets.byteOffset, 3, 10, noise.byteOffset, WORDS);
    for (const word of targets.subarray(1, count)) drawn[word]++;
  }
  const total = counts.reduce((sum, count) => sum + count ** exponent, 0);
  for (const [word, count] of counts.entries())
    expect(drawn[word] / 1e5).toBeCloseTo(word === 3 ? 0 : count ** exponent / total, 2);
});

test('frequent words are thinned and rare ones stay', () => {
  const { kernel, list } = setUp();
  const chances = list(keepChances(Int32Array.of(899_000, 100_000, 1000)));
  const [words, kept] = [list(Array(4000)), list(Array(4000))];
  const share = (word: number) =>
    kernel.thin(kept.byteOffset, words.fill(word).byteOffset, 0, 4000, chances.byteOffset) / 4000;
  expect(share(1)).toBeCloseTo(0.11, 1);
  expect(share(2)).toBe(1);
});
