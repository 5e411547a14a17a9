import type { FeatureMaker } from '../feature.js';

/** Past this a word is merely part of a set phrase, which makes the line no better. */
const MOST_COHERENCE = 2.5;

const capped = (coherence: number): number => Math.min(coherence, MOST_COHERENCE);

/** How well each word goes with all that follows it. */
export const coherence: FeatureMaker = () => ({ word: (suffix) => capped(suffix.coherence) });

/** Whether the line needs nothing before it. */
export const opening: FeatureMaker = () => ({ line: (line) => capped(line.coherence) });

/** One word that is out of place spoils a line, however well the others fit. */
export const jolt: FeatureMaker = () => ({
  review: (scores) => scores.slice(0, -1).reduce((sum, score) => sum + Math.max(0, -score), 0),
});

/** Whether the line needs nothing after it. */
export const completeness: FeatureMaker = () => ({ review: (scores) => capped(scores[scores.length - 1]) });
