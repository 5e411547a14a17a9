import { sharedCopy } from '../core/arrays.js';
import { type ErrorCode, FreestyleError } from '../core/errors.js';
import { type Pool, task } from '../core/pool.js';
import type { Controls } from './controls.js';
import type { GrammarTables } from './format.js';
import { Grammar } from './grammar.js';
import type { Response } from './response.js';

/** A challenge with its controls. With a `scheme`, the responses are the lines of a verse. */
export interface Request extends Controls {
  readonly challenge: string;
  readonly scheme?: string;
  readonly isTimed?: boolean;
}

/** A refused request has no responses, and says why. */
export interface Answer {
  readonly responses: Response[];
  /** For a timed request. */
  readonly milliseconds?: number;
  readonly refusal?: { readonly code: ErrorCode; readonly message: string };
}

/** Starting workers and warming them up costs about as much as this many responses. */
const FEWEST_FOR_WORKERS = 64;
const CHUNK = 64;

export function refusalOf(error: unknown): Answer {
  if (!(error instanceof FreestyleError)) throw error;
  return { responses: [], refusal: { code: error.code, message: error.message } };
}

export function answerRequest(grammar: Grammar, { challenge, scheme, isTimed, ...controls }: Request): Answer {
  try {
    const start = performance.now();
    const responses =
      scheme === undefined ? grammar.respond(challenge, controls) : grammar.verse(challenge, scheme, controls);
    return isTimed ? { responses, milliseconds: performance.now() - start } : { responses };
  } catch (error) {
    return refusalOf(error);
  }
}

export function answerChunk({ tables, requests }: { tables: GrammarTables; requests: readonly Request[] }): Answer[] {
  const grammar = new Grammar(tables);
  return requests.map((request) => answerRequest(grammar, request));
}

const ANSWER_CHUNK = task('grammar/batch', answerChunk);

/** The grammar's tables in memory that reaches workers without a copy, as that of a loaded file does. */
export const sharedTables = (grammar: Grammar): GrammarTables =>
  grammar.tables.explicit.buffer instanceof SharedArrayBuffer
    ? grammar.tables
    : Grammar.fromBytes(sharedCopy(grammar.toBytes())).tables;

/** Answers many requests, in order, on all of a pool's threads. */
export async function answerAll(pool: Pool, grammar: Grammar, requests: readonly Request[]): Promise<Answer[]> {
  if (requests.length < FEWEST_FOR_WORKERS) return requests.map((request) => answerRequest(grammar, request));
  const tables = sharedTables(grammar);
  let done = 0;
  const chunks = Array.from({ length: Math.ceil(requests.length / CHUNK) }, async (_, chunk) => {
    const answers = await pool.run(ANSWER_CHUNK, {
      tables,
      requests: requests.slice(chunk * CHUNK, (chunk + 1) * CHUNK),
    });
    done += answers.length;
    pool.job.onProgress?.({ stage: 'Responding', done, total: requests.length });
    return answers;
  });
  return (await Promise.all(chunks)).flat();
}
