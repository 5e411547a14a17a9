import { mixHash } from '../core/hash.js';
import type { Suffix } from './suffix.js';

/** The share of a beam that suffixes which start with the same two words may take. */
const STATE_SHARE = 0.03;

/**
 * The best `size` suffixes by `worth`. Suffixes that start alike will grow alike, so all but a few of them are
 * recombined, and the beam is shared out among end words. Room that is left goes to the best of those passed over.
 */
export function selectBeam(
  suffixes: readonly Suffix[],
  size: number,
  endWords: number,
  worth: (suffix: Suffix) => number,
): Suffix[] {
  if (suffixes.length <= size) return [...suffixes];
  const worths = suffixes.map(worth);
  const order = worths.map((_, at) => at).sort((a, b) => worths[b] - worths[a]);
  const [byEndWord, byState] = [new Map<number, number>(), new Map<number, number>()];
  const [kept, passedOver]: Suffix[][] = [[], []];
  for (const at of order) {
    const suffix = suffixes[at];
    const state = mixHash(suffix.word, suffix.rest.word) >> 2;
    const [sameEnd, sameState] = [byEndWord.get(suffix.lastWord) ?? 0, byState.get(state) ?? 0];
    if (sameEnd >= size / endWords || sameState >= STATE_SHARE * size) {
      passedOver.push(suffix);
      continue;
    }
    byEndWord.set(suffix.lastWord, sameEnd + 1);
    byState.set(state, sameState + 1);
    if (kept.push(suffix) === size) return kept;
  }
  return kept.concat(passedOver.slice(0, size - kept.length));
}
