import { availableParallelism } from 'node:os';
import type Tinypool from 'tinypool';
import { type ErrorCode, FreestyleError } from './errors.js';
import type { Job } from './job.js';

/** Names an exported function of one argument, which a worker thread can import and run. */
export interface Task<Input, Output> {
  readonly url: string;
  readonly run: (input: Input) => Output | Promise<Output>;
}

/** `module` is the function's file below `src`, without the extension. Workers load its built form. */
export const task = <Input, Output>(module: string, run: Task<Input, Output>['run']): Task<Input, Output> => ({
  url: new URL(`../../dist/${module}.js`, import.meta.url).href,
  run,
});

interface Call {
  readonly url: string;
  readonly name: string;
  readonly input: unknown;
}

type Outcome = { output: unknown } | { code: ErrorCode; message: string };

/** Runs on the worker. An error loses its class between threads, so the user's errors travel as values. */
export async function runCall({ url, name, input }: Call): Promise<Outcome> {
  try {
    return { output: await (await import(url))[name](input) };
  } catch (error) {
    if (error instanceof FreestyleError) return { code: error.code, message: error.message };
    throw error;
  }
}

/** Worker threads that start with the first task. Inputs are copied, except for arrays in shared memory. */
export class Pool {
  readonly threads: number;
  private workers?: Promise<Tinypool>;

  constructor(readonly job: Job) {
    this.threads = job.threads ?? availableParallelism();
  }

  async run<Input, Output>({ url, run }: Task<Input, Output>, input: Input): Promise<Output> {
    const { signal } = this.job;
    signal?.throwIfAborted();
    this.workers ??= this.start();
    const outcome: Outcome = await (await this.workers).run({ url, name: run.name, input }).catch((error) => {
      throw signal?.aborted ? signal.reason : error;
    });
    if ('code' in outcome) throw new FreestyleError(outcome.code, outcome.message);
    return outcome.output as Output;
  }

  async close(): Promise<void> {
    const { workers } = this;
    this.workers = undefined;
    await (await workers)?.destroy();
  }

  private async start(): Promise<Tinypool> {
    const { default: Workers } = await import('tinypool');
    const filename = task('core/pool', runCall).url;
    // The host's flags, such as --input-type, are not meant for our workers.
    return new Workers({
      filename,
      name: runCall.name,
      minThreads: this.threads,
      maxThreads: this.threads,
      execArgv: [],
    });
  }
}

/** Lends `work` a pool, which stops when the work ends or the job is aborted. */
export async function withPool<Result>(job: Job, work: (pool: Pool) => Promise<Result>): Promise<Result> {
  const pool = new Pool(job);
  const stop = (): void => void pool.close();
  job.signal?.addEventListener('abort', stop);
  try {
    return await work(pool);
  } finally {
    job.signal?.removeEventListener('abort', stop);
    await pool.close();
  }
}
