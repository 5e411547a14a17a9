import { FreestyleError } from '../core/errors.js';
import { type Pool, task } from '../core/pool.js';
import { paddedWidth } from '../core/vector.js';
import type { EncodedText } from '../text/encode.js';
import { wordAt } from '../text/vocabulary.js';
import { type EmbeddingSettings, embeddingSettings } from './settings.js';
import { prepareTraining, type Training, trainShare } from './training.js';
import type { Vectors } from './vectors.js';

export interface VectorRequest extends Partial<EmbeddingSettings> {
  readonly text: EncodedText;
  readonly seed: number;
}

const prepare = (request: VectorRequest, threads: number): Training =>
  prepareTraining(request.text, embeddingSettings(request, request.text.lines.values.length), request.seed, threads);

function learnedVectors({ settings, wordCount, inputs }: Training, { vocabulary }: EncodedText): Vectors {
  const { dimensions, learningRate } = settings;
  const width = paddedWidth(dimensions);
  const values = new Float32Array(wordCount * dimensions);
  for (let row = 0; row < wordCount; row++) {
    values.set(inputs.subarray(row * width, row * width + dimensions), row * dimensions);
  }
  // Sound vectors stay within some tens of the origin.
  if (!values.every((value) => Math.abs(value) < 1e4)) {
    throw new FreestyleError('option', `Training diverged at a learning rate of ${learningRate}. Give a lower one.`);
  }
  return { dimensions, words: Array.from({ length: wordCount }, (_, row) => wordAt(vocabulary, row + 1)), values };
}

/** Trains on this thread: the same request gives the same vectors. Row `r` is the text's word `r + 1`. */
export function trainVectors(request: VectorRequest): Vectors {
  const training = prepare(request, 1);
  for (let epoch = 0; epoch < training.settings.epochs; epoch++) trainShare({ training, epoch, lane: 0 });
  return learnedVectors(training, request.text);
}

const TRAIN_SHARE = task('embed/training', trainShare);

/** Trains on all of a pool's threads. They take no locks, so with more than one the vectors differ from run to run. */
export async function trainVectorsOn(pool: Pool, request: VectorRequest): Promise<Vectors> {
  const training = prepare(request, pool.threads);
  const { epochs } = training.settings;
  for (let epoch = 0; epoch < epochs; epoch++) {
    pool.job.onProgress?.({ stage: 'Training vectors', done: epoch, total: epochs });
    await Promise.all(training.lanes.map((_, lane) => pool.run(TRAIN_SHARE, { training, epoch, lane })));
  }
  pool.job.onProgress?.({ stage: 'Training vectors', done: epochs, total: epochs });
  return learnedVectors(training, request.text);
}
