import fc from 'fast-check';
import { expect, test } from 'vitest';
import { featuresOf, vectorSpace, wordSpace } from '../../src/classify/features.js';
import { fitLogistic, logisticLoss, predictLogistic } from '../../src/classify/logistic.js';
import { scorePredictions } from '../../src/classify/scores.js';
import { seededRandom } from '../../src/core/random.js';
import { rowsOf } from '../../src/core/rows.js';
import { encodeVerses } from '../../src/text/encode.js';

const close = (values: number[], digits = 4) => values.map((value) => expect.closeTo(value, digits));

const rows = [[0, 2], [1], [0, 1, 3], [], [2, 3], [3]];
const amounts = Float32Array.of(1, -0.5, 2, 0.3, 1, -1, 0.7, 1.5, -2);
const features = { ...rowsOf(rows), amounts, featureCount: 4 };
const [labels, LABELS, WIDTH, PENALTY] = [Int32Array.of(0, 8, 3, 1, 8, 3), 9, 16, 0.3];

function plainLoss(weights: Float64Array) {
  let [at, loss] = [0, (PENALTY / 2) * weights.reduce((sum, weight) => sum + weight ** 2, 0)];
  rows.forEach((row, example) => {
    const scores = Array(LABELS).fill(0);
    for (const feature of row) {
      for (let label = 0; label < LABELS; label++) scores[label] += amounts[at] * weights[feature * WIDTH + label];
      at++;
    }
    loss += Math.log(scores.reduce((sum, score) => sum + Math.exp(score), 0)) - scores[labels[example]];
  });
  return loss;
}

function numericalGradient(point: Float32Array) {
  const weights = Float64Array.from(point);
  return [...weights].map(
    (value, at) => (plainLoss(weights.with(at, value + 1e-5)) - plainLoss(weights.with(at, value - 1e-5))) / 2e-5,
  );
}

test('the loss and its gradient pass a numerical check', () => {
  const { arena, weights, objective } = logisticLoss(features, labels, LABELS, PENALTY);
  const random = seededRandom(1);
  weights.set(weights.map((_, at) => (at % WIDTH < LABELS ? 2 * random() - 1 : 0)));
  const gradient = arena.allocate(Float32Array, weights.length);
  expect(objective(gradient.byteOffset)).toBeCloseTo(plainLoss(Float64Array.from(weights)), 4);
  expect([...gradient]).toEqual(close(numericalGradient(weights)));
});

test('fitting ends where the gradient vanishes', () => {
  expect(Math.max(...numericalGradient(fitLogistic(features, labels, LABELS, PENALTY)).map(Math.abs))).toBeLessThan(
    0.01,
  );
});

test('with a constant feature alone, the probabilities are the shares of the labels', () => {
  const constant = { ...rowsOf([[0], [0], [0], [0]]), amounts: Float32Array.of(1, 1, 1, 1), featureCount: 1 };
  const weights = fitLogistic(constant, Int32Array.of(0, 1, 1, 1), 2, 1e-6);
  expect([...predictLogistic(constant, weights, 2)[0]]).toEqual(close([0.25, 0.75], 2));
});

test('features match values worked out', () => {
  const text = encodeVerses([['a a b'], ['a c']]);
  const rare = 1 + Math.log(3 / 2);
  const length = Math.hypot(1 + Math.log(2), rare);
  expect([...featuresOf(wordSpace(text, 9), encodeVerses([['a z', 'b a']])).amounts]).toEqual(
    close([(1 + Math.log(2)) / length, rare / length, 0.1]),
  );

  // The training means are 2 and 6, so a mean of x becomes (x - 4) / 2.
  const vectors = { dimensions: 1, words: ['a', 'B', 'c'], values: Float32Array.of(0, 6, 12) };
  expect([...featuresOf(vectorSpace(text, vectors, 'mean'), encodeVerses([['b c'], ['z']])).amounts]).toEqual([
    2.5, 1, 0, 1,
  ]);
  const [first, second] = [(6 * rare) / (2 + rare), (12 * rare) / (1 + rare)];
  expect(featuresOf(vectorSpace(text, vectors, 'tfidf'), encodeVerses([['b']])).amounts[0]).toBeCloseTo(
    (12 - first - second) / (second - first),
    4,
  );
});

test('micro-averaged precision agrees with brute force, ties included', () => {
  const example = fc.tuple(fc.array(fc.nat(4), { minLength: 3, maxLength: 3 }), fc.nat(2));
  const check = (examples: [number[], number][]) => {
    const all = examples.flatMap(([scores]) => scores);
    const right = examples.map(([scores, label]) => scores[label]);
    const precisions = right.map(
      (least) => right.filter((score) => score >= least).length / all.filter((score) => score >= least).length,
    );
    const scores = scorePredictions(
      examples.map(([row]) => Float32Array.from(row)),
      Int32Array.from(examples, ([, label]) => label),
    );
    expect(scores.averagePrecision).toBeCloseTo(precisions.reduce((sum, value) => sum + value) / right.length, 10);
    expect(scores.curve.at(-1)).toEqual({ recall: 1, precision: precisions[right.indexOf(Math.min(...right))] });
  };
  fc.assert(fc.property(fc.array(example, { minLength: 1 }), check));
});
