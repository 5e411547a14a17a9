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
