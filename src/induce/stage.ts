import type { Pool, Task } from '../core/pool.js';

/** Runs a task that cannot say how far it is as a stage of one step. */
export async function stage<Input, Output>(
  pool: Pool,
  name: string,
  work: Task<Input, Output>,
  input: Input,
): Promise<Output> {
  pool.job.onProgress?.({ stage: name, done: 0, total: 1 });
  const output = await pool.run(work, input);
  pool.job.onProgress?.({ stage: name, done: 1, total: 1 });
  return output;
}
