import { stepLogProb } from '../../lm/ngram-model.js';
import type { FeatureMaker } from '../feature.js';
import type { Suffix } from '../suffix.js';

export const languageModel: FeatureMaker = (_, { ngrams }) => {
  const logProb = (suffix: Suffix): number => stepLogProb(ngrams, suffix.rest.ngrams, suffix.ngrams);
  return {
    word: logProb,
    line: logProb,
    guide: (guide, weight) => {
      guide.ngramWeight += weight;
    },
  };
};

/** Counts the n-grams of one size that the corpus never has: the joints between phrases. */
export const unseenNgrams =
  (size: number): FeatureMaker =>
  () => ({
    word: (suffix) => Number(suffix.length + 1 >= size && suffix.ngrams[size - 1] < 0),
  });

/** Counts the first two words, and the first three, if no line of the corpus opens with them. */
export const unseenOpening: FeatureMaker = () => ({
  line: ({ ngrams }) => Number(ngrams[1] < 0) + Number(ngrams[2] < 0) + Number(ngrams[3] < 0) / 2,
});
