import { FreestyleError } from '../core/errors.js';
import { type Rows, rowCount } from '../core/rows.js';
import { Arena, loadKernel } from '../core/simd.js';
import { paddedWidth, vectorKernel } from '../core/vector.js';
import { minimise, type Objective, WORK_ARRAYS } from './lbfgs.js';
import { wasm } from './logistic.wasm.js';

/** A row of feature numbers for each example, and the amount of each. */
export interface Features extends Rows {
  readonly amounts: Float32Array;
  readonly featureCount: number;
}

const MOST_BYTES = 2 ** 31;

/** The examples and a matrix of weights in the kernel's memory, with room for `spareArrays` more such matrices. */
function load(features: Features, labels: Int32Array, labelCount: number, spareArrays: number) {
  const [examples, width] = [rowCount(features), paddedWidth(labelCount)];
  const size = features.featureCount * width;
  const bytes = 4 * ((1 + spareArrays) * size + 2 * features.values.length + (examples + 1) * (width + 2));
  if (bytes > MOST_BYTES) {
    throw new FreestyleError(
      'limit',
      `${examples} verses with ${labelCount} labels need more than 2 GB. Give fewer at a time.`,
    );
  }
  const arena = new Arena(bytes);
  const { crossEntropy } = loadKernel<{ crossEntropy(...addressesAndSizes: number[]): number }>(wasm, arena.memory);
  const [weights, chances] = [arena.allocate(Float32Array, size), arena.allocate(Float32Array, examples * width)];
  const data = [features.starts, features.values, features.amounts, labels].map(
    (array) => arena.copy(array).byteOffset,
  );
  const run: Objective = (gradient) =>
    crossEntropy(weights.byteOffset, gradient, chances.byteOffset, ...data, examples, labelCount, width);
  return { arena, weights, chances, run };
}

/** The cross-entropy of the labels plus `penalty` times half the squared weights, as a function of `weights`. */
export function logisticLoss(
  features: Features,
  labels: Int32Array,
  labelCount: number,
  penalty: number,
): { arena: Arena; weights: Float32Array; objective: Objective } {
  const { arena, weights, run } = load(features, labels, labelCount, WORK_ARRAYS);
  const kernel = vectorKernel(arena);
  const objective: Objective = (gradient) => {
    kernel.clear(gradient, weights.length);
    kernel.addScaled(gradient, weights.byteOffset, penalty, weights.length);
    return kernel.dot(gradient, weights.byteOffset, weights.length) / 2 + run(gradient);
  };
  return { arena, weights, objective };
}

/** The weights with the least `logisticLoss`: a row for each feature, padded to the kernel's width. */
export function fitLogistic(features: Features, labels: Int32Array, labelCount: number, penalty: number): Float32Array {
  const { arena, weights, objective } = logisticLoss(features, labels, labelCount, penalty);
  minimise(arena, weights, objective);
  return weights.slice();
}

/** For each example, the probability of each label. */
export function predictLogistic(features: Features, fitted: Float32Array, labelCount: number): Float32Array[] {
  const examples = rowCount(features);
  const { weights, chances, run } = load(features, new Int32Array(examples), labelCount, 0);
  weights.set(fitted);
  run(0);
  const [copy, width] = [chances.slice(), paddedWidth(labelCount)];
  return Array.from({ length: examples }, (_, at) => copy.subarray(at * width, at * width + labelCount));
}
