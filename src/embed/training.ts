// The memory of one training run, and the work that a thread does on it.
import { FreestyleError } from '../core/errors.js';
import { randomBelow, seededRandom, shuffle } from '../core/random.js';
import { Arena, loadKernel } from '../core/simd.js';
import { paddedWidth } from '../core/vector.js';
import type { EncodedText } from '../text/encode.js';
import { keepChances, noiseTable } from './sampling.js';
import type { EmbeddingSettings } from './settings.js';
import { wasm } from './word2vec.wasm.js';

export interface Word2VecKernel {
  attach(inputs: number, outputs: number, width: number, scratch: number, seed: number): void;
  step(context: number, contextSize: number, targets: number, targetCount: number, rate: number): void;
  drawTargets(targets: number, word: number, negatives: number, noise: number, wordCount: number): number;
  thin(kept: number, words: number, from: number, to: number, keepChances: number): number;
  learn(
    sentence: number,
    length: number,
    isSkipGram: boolean,
    window: number,
    negatives: number,
    noise: number,
    wordCount: number,
    lists: number,
    rate: number,
  ): void;
}

/** The addresses of what one thread alone writes to. */
interface Lane {
  readonly scratch: number;
  readonly lists: number;
  readonly sentence: number;
}

/** Words are numbered from 0 here, and those below the minimum count are gone. Plain numbers are addresses. */
export interface Training {
  readonly settings: EmbeddingSettings;
  readonly seed: number;
  readonly memory: WebAssembly.Memory;
  readonly wordCount: number;
  readonly inputs: Float32Array;
  readonly outputs: number;
  readonly noise: number;
  readonly keep: number;
  readonly words: number;
  /** Where each sentence starts in `words`, and where the last one ends. */
  readonly starts: Int32Array;
  readonly lanes: readonly Lane[];
}

const MOST_BYTES = 2 ** 31;
const LAST_RATE_SHARE = 0.004;
/** Sentences are shuffled in runs of this many: a sorted corpus is mixed, and a song's words stay in the cache. */
const RUN = 32;

export function prepareTraining(
  text: EncodedText,
  settings: EmbeddingSettings,
  seed: number,
  threads: number,
): Training {
  const { dimensions, minCount, window, negatives } = settings;
  const wordCount = Math.max(
    0,
    text.vocabulary.counts.findLastIndex((count) => count >= Math.max(1, minCount)),
  );
  const counts = text.vocabulary.counts.subarray(1, wordCount + 1);
  const { starts: lineStarts, values: tokens } = text.lines;
  const borders = settings.acrossLines ? text.verseStarts.map((line) => lineStarts[line]) : lineStarts;
  const longest = borders.reduce((most, end, at) => Math.max(most, end - (borders[at - 1] ?? 0)), 0);
  const width = paddedWidth(dimensions);
  const laneSize = 2 * (width + window + negatives + 1) + longest + 64;
  const bytes = 4 * (wordCount * (2 * width + 3) + tokens.length + borders.length + threads * laneSize);
  if (bytes > MOST_BYTES) {
    const cause = `${wordCount} words of ${dimensions} dimensions need more than 2 GB to train.`;
    throw new FreestyleError('limit', `${cause} Raise --min-count or lower --dimensions.`);
  }

  const arena = new Arena(bytes, true);
  const reserve = (size: number): number => arena.allocate(Int32Array, size).byteOffset;
  const [words, starts] = [arena.allocate(Int32Array, tokens.length), arena.allocate(Int32Array, borders.length)];
  for (let sentence = 1, at = 0, filled = 0; sentence < borders.length; sentence++) {
    for (; at < borders[sentence]; at++) if (tokens[at] <= wordCount) words[filled++] = tokens[at] - 1;
    starts[sentence] = filled;
  }
  const inputs = arena.allocate(Float32Array, wordCount * width);
  const random = seededRandom(seed);
  for (let row = 0; row < inputs.length; row += width) {
    for (let at = row; at < row + dimensions; at++) inputs[at] = (2 * random() - 1) / dimensions;
  }
  return {
    settings,
    seed,
    memory: arena.memory,
    wordCount,
    inputs,
    outputs: reserve(inputs.length),
    noise: arena.copy(noiseTable(counts, settings.samplingExponent)).byteOffset,
    keep: arena.copy(keepChances(counts)).byteOffset,
    words: words.byteOffset,
    starts,
    lanes: Array.from({ length: threads }, () => ({
      scratch: reserve(width + negatives + 1),
      lists: reserve(2 * window + negatives + 1),
      sentence: reserve(longest),
    })),
  };
}

/** Makes one thread's share of one pass over the text. */
export function trainShare({ training, epoch, lane }: { training: Training; epoch: number; lane: number }): void {
  const { settings, seed, starts, lanes, words, keep, noise, wordCount } = training;
  const { window, negatives, epochs, learningRate } = settings;
  const { scratch, lists, sentence } = lanes[lane];
  const isSkipGram = settings.model === 'skipgram';
  const kernel = loadKernel<Word2VecKernel>(wasm, training.memory);
  const kernelSeed = randomBelow(seededRandom(`${seed} ${epoch} ${lane}`), 2 ** 32);
  kernel.attach(training.inputs.byteOffset, training.outputs, paddedWidth(settings.dimensions), scratch, kernelSeed);

  const sentences = starts.length - 1;
  const run = settings.acrossLines ? 1 : RUN;
  const firsts = new Int32Array(Math.ceil(sentences / run)).map((_, at) => at * run);
  shuffle(firsts, seededRandom(`${seed} ${epoch}`));
  for (let turn = lane; turn < firsts.length; turn += lanes.length) {
    const rate = learningRate * (1 - ((1 - LAST_RATE_SHARE) * (epoch + turn / firsts.length)) / epochs);
    for (let at = firsts[turn]; at < Math.min(sentences, firsts[turn] + run); at++) {
      const length = kernel.thin(sentence, words, starts[at], starts[at + 1], keep);
      kernel.learn(sentence, length, isSkipGram, window, negatives, noise, wordCount, lists, rate);
    }
  }
}
