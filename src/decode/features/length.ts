import type { FeatureMaker } from '../feature.js';

export const wordCount: FeatureMaker = () => ({ word: () => 1 });

/** How far the response is from the challenge's syllable count, as a share of it. */
export const syllableGap: FeatureMaker = ({ challenge, syllables }, { rhyme }) => {
  const wanted = syllables ?? challenge.words.reduce((sum, word) => sum + rhyme.syllablesOf(word), 0);
  return { line: (line) => Math.abs(line.syllables - wanted) / Math.max(wanted, line.syllables, 1) };
};
