/** How long typing must pause before the server is asked. */
export const TYPING_PAUSE = 150;

/** Work of which only the newest matters: starting again gives the last up, and the server drops it too. */
export class Latest {
  private controller?: AbortController;

  constructor(private readonly onError: (error: Error) => void) {}

  start(work: (signal: AbortSignal) => Promise<void>, delay = 0): void {
    this.stop();
    this.controller = new AbortController();
    const { signal } = this.controller;
    setTimeout(() => signal.aborted || work(signal).catch((error) => signal.aborted || this.onError(error)), delay);
  }

  stop(): void {
    this.controller?.abort();
  }
}
