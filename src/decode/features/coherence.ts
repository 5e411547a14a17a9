import type { FeatureMaker } from '../feature.js';
import { isSpliced } from '../run.js';

/** Past this a word is merely part of a set phrase, which makes the line no better. */
const MOST_COHERENCE = 1;

const capped = (coherence: number): number => Math.min(coherence, MOST_COHERENCE);

export const coherence: FeatureMaker = () => ({ word: (suffix) => capped(suffix.coherence) });
export const jolt: FeatureMaker = () => ({ word: (suffix) => Math.max(0, -suffix.coherence) });

/** Before the first splice the words are a real line's, so only those after it can be out of place. */
export const spliceCoherence: FeatureMaker = (_, models) => ({
  word: (suffix) => (isSpliced(suffix, models) ? capped(suffix.coherence) : 0),
});
export const spliceJolt: FeatureMaker = (_, models) => ({
  word: (suffix) => (isSpliced(suffix, models) ? Math.max(0, -suffix.coherence) : 0),
});

/** How complete the line sounds. */
export const openingCoherence: FeatureMaker = () => ({ line: (line) => capped(line.coherence) });
