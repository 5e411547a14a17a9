// Limited-memory BFGS (Nocedal, 1980), with a backtracking line search.
import type { Arena } from '../core/simd.js';
import { vectorKernel } from '../core/vector.js';

/** Gives the value at the current point, and writes the gradient at the address `gradient`. */
export type Objective = (gradient: number) => number;

const HISTORY = 6;
const MOST_STEPS = 200;
const MOST_HALVINGS = 20;
/** The search ends when a step gains less than this share of the value. */
const TOLERANCE = 1e-4;
const SUFFICIENT_DECREASE = 1e-4;

/** How many arrays as long as the point `minimise` takes from its arena. */
export const WORK_ARRAYS = 2 * HISTORY + 2;

/** Moves `point`, which lies in `arena`, to the minimum of a strictly convex objective. */
export function minimise(arena: Arena, point: Float32Array, objective: Objective): void {
  const size = point.length;
  const kernel = vectorKernel(arena);
  const reserve = (): number => arena.allocate(Float32Array, size).byteOffset;
  const dot = (a: number, b: number): number => kernel.dot(a, b, size);
  const add = (to: number, from: number, factor: number): void => kernel.addScaled(to, from, factor, size);
  const assign = (to: number, from: number, factor: number): void => {
    kernel.clear(to, size);
    add(to, from, factor);
  };
  const [gradient, direction] = [reserve(), reserve()];
  /** The newest first: a move, the change of gradient that it made, and their product. */
  const history: { move: number; change: number; curvature: number }[] = [];

  let value = objective(gradient);
  let scale = 1 / Math.max(1, Math.sqrt(dot(gradient, gradient)));
  for (let step = 0; step < MOST_STEPS; step++) {
    assign(direction, gradient, -scale);
    const shares = history.map(({ move, change, curvature }) => {
      const share = dot(move, direction) / curvature;
      add(direction, change, -share);
      return share / scale;
    });
    for (let at = history.length - 1; at >= 0; at--) {
      const { move, change, curvature } = history[at];
      add(direction, move, shares[at] - dot(change, direction) / curvature);
    }

    const slope = dot(gradient, direction);
    const { move, change } = history.splice(HISTORY - 1)[0] ?? { move: reserve(), change: reserve() };
    assign(change, gradient, -1);
    add(point.byteOffset, direction, 1);
    let [length, next] = [1, objective(gradient)];
    for (let turn = 0; turn < MOST_HALVINGS && next > value + SUFFICIENT_DECREASE * length * slope; turn++) {
      length /= 2;
      add(point.byteOffset, direction, -length);
      next = objective(gradient);
    }
    assign(move, direction, length);
    add(change, gradient, 1);
    const curvature = dot(move, change);
    if (value - next < TOLERANCE * next || curvature <= 0) return;
    history.unshift({ move, change, curvature });
    scale = curvature / dot(change, change);
    value = next;
  }
}
