export type ErrorCode =
  /** A file or text that is missing, unreadable or malformed. */
  | 'input'
  /** An option with a value that makes no sense. */
  | 'option'
  /** Input past a stated limit. */
  | 'limit'
  /** A stored grammar or model that is damaged, foreign or from a newer release. */
  | 'format'
  /** A place that cannot or must not be written to. */
  | 'output'
  /** Controls that no response can meet. */
  | 'constraint';

/** A fault that the user can mend. The message gives the place, the cause and the remedy. */
export class FreestyleError extends Error {
  override readonly name = 'FreestyleError';

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}
