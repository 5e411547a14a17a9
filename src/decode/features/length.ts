import type { FeatureMaker } from '../feature.js';

export const wordCount: FeatureMaker = () => ({ word: () => 1 });

/** How far the response is from the challenge's syllable count, as a share of it. */
export const syllableGap: FeatureMaker = ({ lengths: { idealSyllables } }) => ({
  line: ({ syllables }) => Math.abs(syllables - idealSyllables) / Math.max(idealSyllables, syllables, 1),
});
