export const MOST_THREADS = 256;

export interface Progress {
  readonly stage: string;
  readonly done: number;
  readonly total: number;
}

/** How long work is run and watched. None of it changes the result. */
export interface Job {
  /** Defaults to the number of cores. */
  readonly threads?: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  /** Gets remarks for the user, such as a file that was skipped. */
  readonly onNote?: (note: string) => void;
}
