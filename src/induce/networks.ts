import { sharedArray } from '../core/arrays.js';
import { type Pool, task } from '../core/pool.js';
import type { GrammarTables } from '../grammar/format.js';
import { indexedLines, joinLines, type LineIndex, reverseLines } from '../lm/line-index.js';
import { trainNetwork } from '../lm/train-network.js';
import type { Vocabulary } from '../text/vocabulary.js';

const TRAIN_NETWORK = task('lm/train-network', trainNetwork);
const PROGRESS_MILLISECONDS = 250;

/** One network for each reading direction, on a thread each. */
export async function learnNetworks(
  pool: Pool,
  index: LineIndex,
  vocabulary: Vocabulary,
  seed: number,
): Promise<GrammarTables['networks']> {
  const progress = sharedArray(Float32Array, 2);
  const report = (done: number): void => pool.job.onProgress?.({ stage: 'Learning whole lines', done, total: 2 });
  const timer = setInterval(() => report(progress[0] + progress[1]), PROGRESS_MILLISECONDS);
  const runs = [index.tokens, joinLines(reverseLines(indexedLines(index)))].map((tokens, at) =>
    pool.run(TRAIN_NETWORK, { tokens, vocabulary, seed: seed + at, progress: progress.subarray(at) }),
  );
  const [backward, forward] = await Promise.all(runs).finally(() => clearInterval(timer));
  report(2);
  return { backward, forward };
}
