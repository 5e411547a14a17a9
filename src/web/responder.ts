import { FreestyleError } from '../core/errors.js';
import { Pool, type Task, task } from '../core/pool.js';
import type { Request } from '../grammar/batch.js';
import type { Response } from '../grammar/response.js';
import type { MarkedLine } from '../grammar/rhyme-marks.js';
import { MOST_WAITING } from './limits.js';
import { Refusal } from './refusal.js';
import { answer, type Call, markVerses } from './worker.js';

const ANSWER = task('web/worker', answer);
const MARK_VERSES = task('web/worker', markVerses);

/** One grammar on threads of its own. Closing it ends them, and so frees all that they hold. */
export class Responder {
  private readonly pool: Pool;
  /** The pool's own queue has no limit, and cannot drop a request that nobody waits for any more. */
  private readonly waiting: (() => void)[] = [];
  private running = 0;
  private isClosed = false;

  /** `bytes` is a grammar file in shared memory. */
  constructor(
    readonly bytes: Uint8Array,
    threads: number,
  ) {
    this.pool = new Pool({ threads });
  }

  async respond(request: Request, signal?: AbortSignal): Promise<Response[]> {
    const { responses, refusal } = await this.run(ANSWER, request, signal);
    if (refusal) throw new FreestyleError(refusal.code, refusal.message);
    return responses;
  }

  mark(verses: string[][], signal?: AbortSignal): Promise<MarkedLine[][]> {
    return this.run(MARK_VERSES, verses, signal);
  }

  /** Starts the threads and opens the grammar on them, so that the first caller does not wait for that. */
  async warmUp(): Promise<void> {
    const input = { challenge: 'warm up the mic' };
    await Promise.all(Array.from({ length: this.pool.threads }, () => this.run(ANSWER, input)));
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.pool.close();
  }

  private async run<Input, Output>(
    work: Task<Call<Input>, Output>,
    input: Input,
    signal?: AbortSignal,
  ): Promise<Output> {
    if (this.waiting.length >= MOST_WAITING)
      throw new Refusal('busy', 'Too many requests are waiting. Try again in a moment.');
    if (this.running < this.pool.threads) this.running++;
    else await new Promise<void>((resume) => this.waiting.push(resume));
    const gone = (): Refusal => new Refusal('missing', 'This grammar has just been closed. Choose another.');
    try {
      signal?.throwIfAborted();
      if (this.isClosed) throw gone();
      return await this.pool.run(work, { bytes: this.bytes, input }).catch((error) => {
        throw this.isClosed ? gone() : error;
      });
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.running--;
    }
  }
}
