// The gates and the optimiser of the coherence network, beside the arithmetic that kernels share.
export { addScaled, clear, copy, dot, multiply, transpose } from '../core/vector.as';

/** x / sqrt(1 + x²): shaped like tanh, and made of single instructions. */
function squash(x: v128): v128 {
  return f32x4.div(x, f32x4.sqrt(f32x4.add(f32x4.splat(1), f32x4.mul(x, x))));
}

/** The slope of `squash` where it gives `y`. */
function slope(y: v128): v128 {
  const rest = f32x4.abs(f32x4.sub(f32x4.splat(1), f32x4.mul(y, y)));
  return f32x4.mul(rest, f32x4.sqrt(rest));
}

/** Squashes `sums` (gates, then proposals) in place, and moves each unit of the state by its gate towards its proposal. */
export function updateState(after: usize, before: usize, sums: usize, size: usize): void {
  const half = f32x4.splat(0.5);
  const width = size << 2;
  for (let at: usize = 0; at < width; at += 16) {
    const gate = squash(v128.load(sums + at));
    const proposal = squash(v128.load(sums + width + at));
    const old = v128.load(before + at);
    v128.store(sums + at, gate);
    v128.store(sums + width + at, proposal);
    v128.store(after + at, f32x4.add(old, f32x4.mul(f32x4.add(half, f32x4.mul(half, gate)), f32x4.sub(proposal, old))));
  }
}

/** The reverse of `updateState`: turns the squashed `sums` into their gradient, and writes the earlier state's. */
export function retraceState(
  afterGradient: usize,
  beforeGradient: usize,
  before: usize,
  sums: usize,
  size: usize,
): void {
  const half = f32x4.splat(0.5);
  const width = size << 2;
  for (let at: usize = 0; at < width; at += 16) {
    const gate = v128.load(sums + at);
    const proposal = v128.load(sums + width + at);
    const gradient = v128.load(afterGradient + at);
    const passed = f32x4.mul(gradient, f32x4.add(half, f32x4.mul(half, gate)));
    const gap = f32x4.sub(proposal, v128.load(before + at));
    v128.store(sums + at, f32x4.mul(f32x4.mul(gradient, gap), f32x4.mul(half, slope(gate))));
    v128.store(sums + width + at, f32x4.mul(passed, slope(proposal)));
    v128.store(beforeGradient + at, f32x4.sub(gradient, passed));
  }
}

/** One RMSProp step up the gradient, which is then cleared. `memory` is the share that the mean square keeps. */
export function climb(weights: usize, gradients: usize, squares: usize, size: usize, rate: f32, memory: f32): void {
  for (let at: usize = 0; at < size << 2; at += 16) {
    const gradient = v128.load(gradients + at);
    const square = f32x4.add(
      f32x4.mul(f32x4.splat(memory), v128.load(squares + at)),
      f32x4.mul(f32x4.splat(1 - memory), f32x4.add(f32x4.mul(gradient, gradient), f32x4.splat(1e-10))),
    );
    const step = f32x4.div(f32x4.mul(f32x4.splat(rate), gradient), f32x4.sqrt(square));
    v128.store(squares + at, square);
    v128.store(weights + at, f32x4.add(v128.load(weights + at), step));
    v128.store(gradients + at, f32x4.splat(0));
  }
}
