import { Arena, loadKernel } from '../core/simd.js';
import type { VectorKernel } from '../core/vector.js';
import { NO_WORD } from '../text/vocabulary.js';
import { wasm } from './network.wasm.js';

/**
 * A gated recurrent network that reads a line. Its score for a word is the log of how much likelier the whole history
 * makes that word than the last word alone: what an n-gram model misses where two phrases are spliced.
 */
export interface NetworkTables {
  readonly inputSize: number;
  readonly stateSize: number;
  /** Each word's row in `inputs` and `outputs`. Rare words share rows by their ending. */
  readonly rowOfWord: Int32Array;
  readonly inputs: Float32Array;
  readonly outputs: Float32Array;
  /** From input and state to the gates and proposals of the next state. */
  readonly weights: Float32Array;
}

export interface NetworkKernel extends VectorKernel {
  updateState(after: number, before: number, sums: number, size: number): void;
  retraceState(afterGradient: number, beforeGradient: number, before: number, sums: number, size: number): void;
  climb(weights: number, gradients: number, squares: number, size: number, rate: number, memory: number): void;
}

/** The kernel's address of each row of a matrix. */
function rowAddresses(matrix: Float32Array, width: number): (row: number) => number {
  const base = matrix.byteOffset;
  return (row) => base + 4 * width * row;
}

/** The network in kernel memory, with numbered slots that each hold one step: its input, its sums and its new state. */
export class Network {
  readonly arena: Arena;
  readonly kernel: NetworkKernel;
  readonly tables: NetworkTables;
  readonly inputAt: (row: number) => number;
  readonly outputAt: (row: number) => number;
  /** A slot's word vector, followed by the state before it. */
  readonly joinedAt: (slot: number) => number;
  readonly sumsAt: (slot: number) => number;
  readonly stateAt: (slot: number) => number;

  constructor(tables: NetworkTables, slots: number, spareFloats = 0) {
    const { inputSize, stateSize, inputs, outputs, weights } = tables;
    // The kernel works on four slots at a time, and may run past the last.
    const room = slots + 4;
    const floats = inputs.length + outputs.length + weights.length + room * (inputSize + 4 * stateSize);
    this.arena = new Arena(4 * (floats + spareFloats));
    this.kernel = loadKernel(wasm, this.arena.memory);
    const [ownInputs, ownOutputs, ownWeights] = [inputs, outputs, weights].map((values) => this.arena.copy(values));
    this.tables = { ...tables, inputs: ownInputs, outputs: ownOutputs, weights: ownWeights };
    this.inputAt = rowAddresses(ownInputs, inputSize);
    this.outputAt = rowAddresses(ownOutputs, stateSize);
    this.joinedAt = this.allocateRows(room, inputSize + stateSize);
    this.sumsAt = this.allocateRows(room, 2 * stateSize);
    this.stateAt = this.allocateRows(room, stateSize);
  }

  allocateRows(rows: number, width: number): (row: number) => number {
    return rowAddresses(this.arena.allocate(Float32Array, rows * width), width);
  }

  /** Prepares `slot` to read `word` after the state of slot `previous`, or after nothing if that is negative. */
  load(slot: number, word: number, previous: number): void {
    const { inputSize, stateSize } = this.tables;
    const joined = this.joinedAt(slot);
    this.kernel.copy(joined, this.inputAt(this.rowOf(word)), inputSize);
    if (previous < 0) this.kernel.clear(joined + 4 * inputSize, stateSize);
    else this.kernel.copy(joined + 4 * inputSize, this.stateAt(previous), stateSize);
  }

  /** Computes the states of `count` loaded slots. */
  run(first: number, count: number): void {
    const { kernel, joinedAt, sumsAt, stateAt } = this;
    const { inputSize, stateSize, weights } = this.tables;
    const width = inputSize + stateSize;
    kernel.clear(sumsAt(first), count * 2 * stateSize);
    kernel.multiply(sumsAt(first), joinedAt(first), weights.byteOffset, count, width, 2 * stateSize, width, 1);
    for (let slot = first; slot < first + count; slot++) {
      kernel.updateState(stateAt(slot), joinedAt(slot) + 4 * inputSize, sumsAt(slot), stateSize);
    }
  }

  score(slot: number, word: number): number {
    return this.kernel.dot(this.stateAt(slot), this.outputAt(this.rowOf(word)), this.tables.stateSize);
  }

  /** For each line, the score of each of its words and of its end. It takes two slots for each line, and eight more. */
  scoreLines(lines: readonly (readonly number[])[]): number[][] {
    const scores = lines.map((): number[] => []);
    const longest = Math.max(0, ...lines.map(({ length }) => length));
    const bank = (step: number): number => (step % 2) * (lines.length + 4);
    for (let step = 0; step <= longest; step++) {
      for (const [at, words] of lines.entries())
        this.load(bank(step) + at, words[step - 1] ?? NO_WORD, step === 0 ? -1 : bank(step - 1) + at);
      this.run(bank(step), lines.length);
      for (const [at, words] of lines.entries())
        if (step <= words.length) scores[at].push(this.score(bank(step) + at, words[step] ?? NO_WORD));
    }
    return scores;
  }

  /** An unknown word is read as the rarest one. */
  private rowOf(word: number): number {
    const { rowOfWord } = this.tables;
    return rowOfWord[word < 0 ? rowOfWord.length - 1 : word];
  }
}
