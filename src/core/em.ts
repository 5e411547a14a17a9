// Expectation maximisation over sentence pairs, for any model whose expected counts fit in one array.
import { sharedArray } from './arrays.js';
import { type Pool, type Task, task } from './pool.js';
import { drainTallies, makeTallies, type Tally } from './tally.js';

/** The numbers of the sentence pairs that one task works on. Shards must not depend on the number of threads. */
export type Shard = Int32Array;

export interface Expectation<Model> {
  readonly model: Model;
  readonly shard: Shard;
  readonly tally: Tally;
}

export interface Maximisation<Model> {
  readonly model: Model;
  readonly counts: Float32Array;
  /** The sums of what the shards returned. */
  readonly totals: Float64Array;
}

/** A model's large arrays lie in shared memory, and `maximise` rewrites them in place. */
export interface EmSteps<Model> {
  /** Adds to the tally. Returns the shard's log-likelihood, followed by any other small totals. */
  readonly expect: Task<Expectation<Model>, Float64Array>;
  readonly maximise: Task<Maximisation<Model>, Model>;
}

const DRAIN = task('core/tally', drainTallies);
/** Each running task has a tally of its own. Beyond this much memory in tallies, fewer tasks run at once. */
const TALLY_BYTES = 2 ** 30;

export class EmDriver {
  /** The expected counts of the latest iteration. */
  readonly counts: Float32Array;
  private readonly tallies: Tally[];
  private done = 0;

  /** `passes` is how many times the shards will be gone through, for the progress report. */
  constructor(
    private readonly pool: Pool,
    private readonly shards: readonly Shard[],
    countSize: number,
    private readonly progress: { readonly stage: string; readonly passes: number },
  ) {
    const affordable = Math.max(2, Math.floor(TALLY_BYTES / (4 * countSize)));
    this.tallies = makeTallies(Math.min(pool.threads, affordable), countSize);
    this.counts = sharedArray(Float32Array, countSize);
  }

  /** Runs `work` on every shard, and gives the results in the shards' order. */
  async pass<Output>(work: (shard: Shard, tally: Tally) => Promise<Output>): Promise<Output[]> {
    const { shards, progress } = this;
    const outputs = new Array<Output>(shards.length);
    let next = 0;
    const takeShards = async (tally: Tally): Promise<void> => {
      for (let index = next++; index < shards.length; index = next++) {
        outputs[index] = await work(shards[index], tally).catch((error) => {
          next = shards.length;
          throw error;
        });
        const total = progress.passes * shards.length;
        this.pool.job.onProgress?.({ stage: progress.stage, done: ++this.done, total });
      }
    };
    await Promise.all(this.tallies.map(takeShards));
    return outputs;
  }

  /** Each log-likelihood is that of the model which its iteration starts from. */
  async train<Model>(
    { expect, maximise }: EmSteps<Model>,
    initial: Model,
    iterations: number,
  ): Promise<{ model: Model; logLikelihoods: number[] }> {
    const { pool, counts, tallies } = this;
    const logLikelihoods: number[] = [];
    let model = initial;
    for (let iteration = 0; iteration < iterations && this.shards.length > 0; iteration++) {
      const outputs = await this.pass((shard, tally) => pool.run(expect, { model, shard, tally }));
      const totals = outputs.reduce((sums, output) => sums.map((sum, at) => sum + output[at]));
      logLikelihoods.push(totals[0]);
      await pool.run(DRAIN, { tallies, counts });
      model = await pool.run(maximise, { model, counts, totals });
    }
    return { model, logLikelihoods };
  }
}

/** Cuts a list of pairs into shards that each cost about `budget`. */
export function cutShards(pairs: Int32Array, costOf: (pair: number) => number, budget: number): Shard[] {
  const shards: Shard[] = [];
  for (let from = 0, to = 0; from < pairs.length; from = to) {
    for (let cost = 0; to < pairs.length && cost < budget; to++) cost += costOf(pairs[to]);
    shards.push(pairs.slice(from, to));
  }
  return shards;
}
