import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { FreestyleError } from '../core/errors.js';

const STATUSES = { forbidden: 403, missing: 404, occupied: 409, size: 413, busy: 503 } as const;

/** A request that the server itself turns down. */
export class Refusal extends Error {
  constructor(
    readonly code: keyof typeof STATUSES,
    message: string,
  ) {
    super(message);
  }
}

/** The body of every answer that reports a fault. */
export interface Failure {
  readonly error: string;
  readonly code: string;
}

export const failureOf = (error: unknown): Failure =>
  error instanceof Refusal || error instanceof FreestyleError
    ? { error: error.message, code: error.code }
    : { error: 'Freestyle failed on this request. The terminal that runs it has the details.', code: 'internal' };

function statusOf(error: Error): ContentfulStatusCode {
  if (error instanceof Refusal) return STATUSES[error.code];
  if (error instanceof FreestyleError) return error.code === 'constraint' ? 422 : 400;
  return 500;
}

export const refuse = (context: Context, error: Error): Response => context.json(failureOf(error), statusOf(error));
