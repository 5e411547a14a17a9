import { type Layout, VERSE_END } from '../layout.js';

export interface Cue {
  /** The seconds between the cue before and this one. */
  readonly wait: number;
  readonly lines: Layout;
}

/** Ends a verse at each wait that is `leastSeconds` or more, and well over the usual one. */
export function splitAtPauses(cues: readonly Cue[], leastSeconds: number): Layout {
  const waits = cues
    .slice(1)
    .map(({ wait }) => wait)
    .sort((a, b) => a - b);
  const usual = waits.length > 2 ? waits[(waits.length - 1) >> 1] : 0;
  const pause = Math.max(leastSeconds, 2.5 * usual);
  return cues.flatMap(({ wait, lines }): Layout => (wait >= pause ? [VERSE_END, ...lines] : lines));
}
