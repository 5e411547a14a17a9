import { Network, type NetworkTables } from './network.js';

export const BATCH_LINES = 32;
export const MOST_STEPS = 24;
export const RIVALS = 10;

const WEIGHT_RATE = 0.0015;
const INPUT_RATE = 0.15;
const OUTPUT_RATE = 0.2;
const MEAN_SQUARE_MEMORY = 0.99;

/** Noise-contrastive training: at each step of a line, the network tells the true next word from its rivals. */
export class NetworkTrainer {
  readonly network: Network;
  readonly weightGradients: Float32Array;
  /** Scales every learning rate. */
  pace = 1;
  private readonly weightSquares: Float32Array;
  private readonly transposed: Float32Array;
  private readonly stateGradientAt: (slot: number) => number;
  private readonly joinedGradientAt: (line: number) => number;
  /** AdaGrad's sums, one for each row. */
  private readonly inputSquares: Float32Array;
  private readonly outputSquares: Float32Array;

  constructor(tables: NetworkTables) {
    const { inputSize, stateSize, weights, inputs } = tables;
    const slots = BATCH_LINES * MOST_STEPS;
    this.network = new Network(tables, slots, 3 * weights.length + 2 * slots * (inputSize + stateSize));
    const { arena } = this.network;
    this.weightGradients = arena.allocate(Float32Array, weights.length);
    this.weightSquares = arena.allocate(Float32Array, weights.length).fill(0.01);
    this.transposed = arena.allocate(Float32Array, weights.length);
    this.stateGradientAt = this.network.allocateRows(slots, stateSize);
    this.joinedGradientAt = this.network.allocateRows(BATCH_LINES, inputSize + stateSize);
    this.inputSquares = new Float32Array(inputs.length / inputSize).fill(0.001);
    this.outputSquares = new Float32Array(inputs.length / inputSize).fill(0.3);
  }

  /**
   * Reads a batch of lines, which start at `places` in `tokens`, for `steps` words. Trains the word vectors, adds to
   * `weightGradients`, and gives the log-likelihood of the choices.
   */
  learn(tokens: Int32Array, places: Int32Array, steps: number, rivalsAt: (place: number) => Int32Array): number {
    const { network } = this;
    let logLikelihood = 0;
    for (let step = 0; step < steps; step++) {
      const first = step * BATCH_LINES;
      for (let line = 0; line < BATCH_LINES; line++)
        network.load(first + line, tokens[places[line] + step], first + line - BATCH_LINES);
      network.run(first, BATCH_LINES);
      for (let line = 0; line < BATCH_LINES; line++) {
        const next = places[line] + step + 1;
        logLikelihood += this.contrast(first + line, tokens[next], rivalsAt(next));
      }
    }
    this.backPropagate(tokens, places, steps);
    return logLikelihood;
  }

  updateWeights(): void {
    const { kernel, tables } = this.network;
    const [weights, gradients, squares] = [tables.weights, this.weightGradients, this.weightSquares].map(
      (values) => values.byteOffset,
    );
    kernel.climb(weights, gradients, squares, tables.weights.length, this.pace * WEIGHT_RATE, MEAN_SQUARE_MEMORY);
  }

  private contrast(slot: number, word: number, rivals: Int32Array): number {
    const { network, outputSquares } = this;
    const { kernel, tables } = network;
    const [state, gradient] = [network.stateAt(slot), this.stateGradientAt(slot)];
    kernel.clear(gradient, tables.stateSize);
    let likelihood = 1;
    for (let at = -1; at < rivals.length; at++) {
      const candidate = at < 0 ? word : rivals[at];
      const row = tables.rowOfWord[candidate];
      const belief = 1 / (1 + rivals.length * Math.exp(-network.score(slot, candidate)));
      const error = at < 0 ? 1 - belief : -belief;
      likelihood *= 1 - Math.abs(error);
      outputSquares[row] += error * error;
      const output = network.outputAt(row);
      kernel.addScaled(gradient, output, error, tables.stateSize);
      kernel.addScaled(
        output,
        state,
        (this.pace * OUTPUT_RATE * error) / Math.sqrt(outputSquares[row]),
        tables.stateSize,
      );
    }
    return Math.log(likelihood);
  }

  private backPropagate(tokens: Int32Array, places: Int32Array, steps: number): void {
    const { stateGradientAt, joinedGradientAt, inputSquares } = this;
    const { kernel, tables, joinedAt, sumsAt, inputAt } = this.network;
    const { inputSize, stateSize } = tables;
    const [width, sumWidth, toState] = [inputSize + stateSize, 2 * stateSize, 4 * inputSize];
    kernel.transpose(this.transposed.byteOffset, tables.weights.byteOffset, width, sumWidth);
    for (let step = steps - 1; step >= 0; step--) {
      const first = step * BATCH_LINES;
      for (let line = 0; line < BATCH_LINES; line++) {
        const [slot, gradient] = [first + line, joinedGradientAt(line)];
        kernel.clear(gradient, inputSize);
        kernel.retraceState(
          stateGradientAt(slot),
          gradient + toState,
          joinedAt(slot) + toState,
          sumsAt(slot),
          stateSize,
        );
      }
      kernel.multiply(
        joinedGradientAt(0),
        sumsAt(first),
        this.transposed.byteOffset,
        BATCH_LINES,
        sumWidth,
        width,
        sumWidth,
        1,
      );
      kernel.multiply(
        this.weightGradients.byteOffset,
        joinedAt(first),
        sumsAt(first),
        width,
        BATCH_LINES,
        sumWidth,
        1,
        width,
      );
      for (let line = 0; line < BATCH_LINES; line++) {
        const gradient = joinedGradientAt(line);
        if (step > 0) kernel.addScaled(stateGradientAt(first + line - BATCH_LINES), gradient + toState, 1, stateSize);
        const row = tables.rowOfWord[tokens[places[line] + step]];
        inputSquares[row] += kernel.dot(gradient, gradient, inputSize) / inputSize;
        kernel.addScaled(inputAt(row), gradient, (this.pace * INPUT_RATE) / Math.sqrt(inputSquares[row]), inputSize);
      }
    }
  }
}
