// The HMM of Vogel, Ney and Tillmann (1996), with the null states of Och and Ney (2003).
import { Arena, loadKernel } from '../core/simd.js';
import { wasm } from './hmm.wasm.js';
import { FAR, JUMP_COUNT, jumpsFrom } from './jumps.js';
import { type AlignModel, DIRECTIONS, FORWARD, Total } from './model.js';
import { type Inference, MOST_WORDS, type PairGrid } from './pair-grid.js';

const NULL_PROBABILITY = 0.1;
export const HMM_TOTALS = Total.order + JUMP_COUNT;
const ROW_STEP = 8;

function makeWorkspace() {
  const rows = MOST_WORDS + 2 * ROW_STEP;
  const arena = new Arena(4 * 7 * rows * rows);
  const table = (count: number): Float32Array => arena.allocate(Float32Array, count * rows);
  const kernel = loadKernel<{ forwardBackward(...values: (number | boolean)[]): number }>(wasm, arena.memory);
  const [moves, emissions, uses, scratch] = [table(rows), table(rows), table(rows), table(3 * rows)];
  return { kernel, moves, emissions, uses, scratch, ends: table(1), nulls: table(1) };
}

/** Scratch space that is slow to set up, so each thread keeps one. */
let workspace: ReturnType<typeof makeWorkspace> | undefined;

const bucketOf = (width: number): number => Math.max(-FAR, Math.min(width, FAR));

/** Jumps are counted only if `totals` has room for them. */
export function hmmInference({ bitext, jumps }: AlignModel, totals: Float64Array): Inference {
  workspace ??= makeWorkspace();
  const { kernel, moves, emissions, uses, scratch, ends, nulls } = workspace;
  const addresses = [moves, ends, emissions, nulls, uses, scratch].map((array) => array.byteOffset);
  const counting = totals.length >= HMM_TOTALS;
  const contexts = new Int32Array(MOST_WORDS + 1);

  /** The end is one more position to jump to. Far positions share their bucket evenly. */
  function setMoves(given: number, width: number): void {
    for (let from = 0; from <= given; from++) {
      const row = from * width;
      const context = contexts[from];
      const farBack = jumps[context - FAR] / (from - FAR);
      const farAhead = jumps[context + FAR] / (given + 2 - from - FAR);
      let sum = 0;
      for (let to = 1; to <= given + 1; to++) {
        const weight = to - from <= -FAR ? farBack : to - from >= FAR ? farAhead : jumps[context + to - from];
        if (to > given) ends[from] = weight;
        else {
          moves[row + to] = weight;
          sum += weight;
        }
      }
      const scale = (1 - NULL_PROBABILITY) / sum;
      for (let to = 1; to <= given; to++) moves[row + to] *= scale;
      for (let to = given + 1; to < width; to++) moves[row + to] = 0;
      moves[row] = 0;
    }
    for (let from = given + 1; from < width; from++) ends[from] = 0;
  }

  function countJumps(given: number, width: number): void {
    for (let from = 0; from <= given; from++) {
      const context = Total.order + contexts[from];
      for (let to = 1, at = from * width + 1; to <= given; to++, at++) {
        totals[context + bucketOf(to - from)] += moves[at] * uses[at];
      }
      totals[context + bucketOf(given + 1 - from)] += ends[from];
    }
  }

  function infer(grid: PairGrid, direction: number): void {
    const { values, given, generated, givenStep, generatedStep } = grid.view(direction);
    const side = direction === FORWARD ? bitext.source : bitext.target;
    const width = ROW_STEP * Math.ceil((given + 1) / ROW_STEP);
    contexts[0] = jumpsFrom(direction, 0);
    for (let i = 1; i <= given; i++) contexts[i] = jumpsFrom(direction, side.values[side.starts[grid.pair] + i - 1]);
    setMoves(given, width);
    for (let j = 0; j < generated; j++) {
      const first = (j + 1) * generatedStep;
      nulls[j] = NULL_PROBABILITY * values[first];
      for (let i = 0; i < width; i++) emissions[j * width + i] = i <= given ? values[first + i * givenStep] : 0;
    }
    totals[Total.logLikelihood] += kernel.forwardBackward(given + 1, generated, 4 * width, ...addresses, counting);
    for (let j = 0; j < generated; j++) {
      const first = (j + 1) * generatedStep;
      values[first] = nulls[j];
      for (let i = 1; i <= given; i++) values[first + i * givenStep] = emissions[j * width + i];
    }
    if (counting) countJumps(given, width);
  }

  return (grid) => {
    for (const direction of DIRECTIONS) infer(grid, direction);
  };
}
