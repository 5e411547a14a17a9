// The loss of multinomial logistic regression. Weights have a row for each feature and a column for each label.
import { addScaled } from '../core/vector.as';

function item(list: usize, index: usize): usize {
  return load<u32>(list + (index << 2));
}

/**
 * Gives the sum of -log p(label) over sparse examples, and adds its gradient to `gradient`. If that is 0, each
 * example's probabilities are left in its row of `chances` instead.
 */
export function crossEntropy(
  weights: usize,
  gradient: usize,
  chances: usize,
  starts: usize,
  features: usize,
  amounts: usize,
  labels: usize,
  examples: usize,
  labelCount: usize,
  width: usize,
): f64 {
  let loss: f64 = 0;
  const rowBytes = width << 2;
  for (let example: usize = 0; example < examples; example++) {
    const row = chances + example * rowBytes;
    const last = row + (labelCount << 2);
    const from = item(starts, example);
    const to = item(starts, example + 1);
    // Eight labels at a time, so that their sums stay in registers.
    for (let column: usize = 0; column < rowBytes; column += 32) {
      let left = f32x4.splat(0);
      let right = left;
      for (let at = from; at < to; at++) {
        const amount = v128.load32_splat(amounts + (at << 2));
        const source = weights + item(features, at) * rowBytes + column;
        left = f32x4.add(left, f32x4.mul(amount, v128.load(source)));
        right = f32x4.add(right, f32x4.mul(amount, v128.load(source, 16)));
      }
      v128.store(row + column, left);
      v128.store(row + column, right, 16);
    }
    let most = load<f32>(row);
    for (let at = row; at < last; at += 4) most = max(most, load<f32>(at));
    const truth = row + (item(labels, example) << 2);
    loss += most - load<f32>(truth);
    let sum: f32 = 0;
    for (let at = row; at < last; at += 4) {
      // The floor keeps clear of denormal numbers, which are slow.
      store<f32>(at, Mathf.exp(max<f32>(-40, load<f32>(at) - most)));
      sum += load<f32>(at);
    }
    loss += Math.log(sum);
    for (let at = row; at < last; at += 4) store<f32>(at, load<f32>(at) / sum);
    if (gradient == 0) continue;

    store<f32>(truth, load<f32>(truth) - 1);
    for (let at = from; at < to; at++) {
      inline.always(addScaled(gradient + item(features, at) * rowBytes, row, load<f32>(amounts + (at << 2)), width));
    }
  }
  return loss;
}
