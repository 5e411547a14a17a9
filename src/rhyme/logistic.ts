/** Rows of features, each with its weight as a positive and as a negative example. */
export interface Examples {
  readonly features: Float32Array;
  readonly positives: Float32Array;
  readonly negatives: Float32Array;
}

const STEPS = 2;
const LONGEST_STEP = 1.5;

export function dot(weights: Float64Array, features: Float32Array, offset: number): number {
  let sum = 0;
  for (let at = 0; at < weights.length; at++) sum += weights[at] * features[offset + at];
  return sum;
}

/** Solves a symmetric positive definite system in place, given its upper triangle. */
function solve(matrix: Float64Array, vector: Float64Array): Float64Array {
  const size = vector.length;
  for (let pivot = 0; pivot < size; pivot++) {
    for (let row = pivot + 1; row < size; row++) {
      const factor = matrix[pivot * size + row] / matrix[pivot * size + pivot];
      for (let at = row; at < size; at++) matrix[row * size + at] -= factor * matrix[pivot * size + at];
      vector[row] -= factor * vector[pivot];
    }
  }
  for (let row = size - 1; row >= 0; row--) {
    for (let at = row + 1; at < size; at++) vector[row] -= matrix[row * size + at] * vector[at];
    vector[row] /= matrix[row * size + row];
  }
  return vector;
}

/** A few Newton steps of logistic regression from `start`, with a Gaussian prior about `centre`. */
export function fitLogistic(
  { features, positives, negatives }: Examples,
  start: Float64Array,
  centre: Float64Array,
  precision: number,
): Float64Array {
  const size = start.length;
  let weights = start;
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight, at) => precision * (centre[at] - weight));
    const hessian = new Float64Array(size * size);
    for (let at = 0; at < size; at++) hessian[at * size + at] = precision;
    for (let example = 0; example < positives.length; example++) {
      const total = positives[example] + negatives[example];
      if (total === 0) continue;
      const offset = example * size;
      const chance = 1 / (1 + Math.exp(-dot(weights, features, offset)));
      for (let row = 0; row < size; row++) {
        const value = features[offset + row];
        if (value === 0) continue;
        gradient[row] += (positives[example] - total * chance) * value;
        const curve = total * chance * (1 - chance) * value;
        for (let at = row; at < size; at++) hessian[row * size + at] += curve * features[offset + at];
      }
    }
    const move = solve(hessian, gradient);
    const shrink = Math.max(1, ...move.map((change) => Math.abs(change) / LONGEST_STEP));
    weights = weights.map((weight, at) => weight + move[at] / shrink);
  }
  return weights;
}
