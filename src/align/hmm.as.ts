// Forward-backward for the alignment HMM. A row has one value for each position, and is `width` bytes long, a
// multiple of 32. Position 0 is the start. Each position has a null state, which remembers it.

import { dot } from '../core/vector.as';

/** Sets `result` to the sum of `count` rows, each times its factor. */
function combineRows(result: usize, rows: usize, factors: usize, factorStep: usize, count: usize, width: usize): void {
  for (let at: usize = 0; at < width; at += 32) {
    let low = f32x4.splat(0);
    let high = low;
    let factor = factors;
    for (let row = rows + at, end = row + count * width; row < end; row += width, factor += factorStep) {
      const weight = v128.load32_splat(factor);
      low = f32x4.add(low, f32x4.mul(weight, v128.load(row)));
      high = f32x4.add(high, f32x4.mul(weight, v128.load(row, 16)));
    }
    v128.store(result + at, low);
    v128.store(result + at, high, 16);
  }
}

/**
 * `moves` has a row for each position left, and `ends` the chance to finish there. `emissions` has a row for each
 * word, and `nulls` the word's weight in a null state; both become posteriors. `uses` gets, for each move, its
 * expected count divided by its probability, and `ends` the posterior of finishing. `scratch` has room for
 * `3 * words + 3` rows. Returns the log-likelihood.
 */
export function forwardBackward(
  positions: usize,
  words: usize,
  width: usize,
  moves: usize,
  ends: usize,
  emissions: usize,
  nulls: usize,
  uses: usize,
  scratch: usize,
  counting: bool,
): f64 {
  const forward = scratch;
  const reached = forward + (words + 1) * width;
  const onward = reached + words * width;
  const backward = onward + words * width;
  const moved = backward + width;
  let logLikelihood: f64 = 0;
  let product: f64 = 1;

  memory.fill(forward, 0, width);
  store<f32>(forward, 1);
  for (let word: usize = 0; word < words; word++) {
    const before = forward + word * width;
    const row = word * width;
    combineRows(reached + row, moves, before, 4, positions, width);
    // Each forward row sums to one, so the null states' total is their weight.
    const total = dot(reached + row, emissions + row, width / 4) + load<f32>(nulls + 4 * word);
    const scale = f32x4.splat(1 / total);
    const stay = load<f32>(nulls + 4 * word) / total;
    store<f32>(nulls + 4 * word, stay);
    for (let at: usize = 0; at < width; at += 16) {
      const emission = f32x4.mul(v128.load(emissions + row + at), scale);
      v128.store(emissions + row + at, emission);
      const kept = f32x4.mul(v128.load(before + at), f32x4.splat(stay));
      v128.store(before + width + at, f32x4.add(kept, f32x4.mul(emission, v128.load(reached + row + at))));
    }
    product *= total;
    if (product < 1e-200) {
      logLikelihood += Math.log(product);
      product = 1;
    }
  }

  const last = forward + words * width;
  const ending = dot(last, ends, width / 4);
  for (let at: usize = 0; at < width; at += 16) {
    const value = f32x4.div(v128.load(ends + at), f32x4.splat(ending));
    v128.store(backward + at, value);
    v128.store(ends + at, f32x4.mul(value, v128.load(last + at)));
  }
  // Until the counts are due, `uses` holds the moves by position entered.
  for (let to: usize = 0; to < positions; to++) {
    v128.store(uses + (to + 1) * width - 32, f32x4.splat(0));
    v128.store(uses + (to + 1) * width - 16, f32x4.splat(0));
    for (let from: usize = 0; from < positions; from++) {
      store<f32>(uses + to * width + 4 * from, load<f32>(moves + from * width + 4 * to));
    }
  }
  for (let word = words; word-- > 0; ) {
    const row = word * width;
    const stay = load<f32>(nulls + 4 * word);
    store<f32>(nulls + 4 * word, stay * dot(forward + row, backward, width / 4));
    for (let at: usize = 0; at < width; at += 16) {
      const value = f32x4.mul(v128.load(emissions + row + at), v128.load(backward + at));
      v128.store(onward + row + at, value);
      v128.store(emissions + row + at, f32x4.mul(value, v128.load(reached + row + at)));
    }
    combineRows(moved, uses, onward + row, 4, positions, width);
    for (let at: usize = 0; at < width; at += 16) {
      v128.store(
        backward + at,
        f32x4.add(v128.load(moved + at), f32x4.mul(v128.load(backward + at), f32x4.splat(stay))),
      );
    }
  }
  for (let from: usize = 0; counting && from < positions; from++) {
    combineRows(uses + from * width, onward, forward + 4 * from, width, words, width);
  }
  return logLikelihood + Math.log(product * ending);
}
