import { firstContentWord, formsOf } from '../../text/vocabulary.js';
import type { FeatureMaker } from '../feature.js';

/** The nats of surprisal, past that of the commonest content word, at which a word is worth all that one can be. */
const FULL_WORTH = 2.5;
const LEAST_WORTH = 0.2;

/** Taking up one of the challenge's content words, in any form, makes a line sound like a reply. */
export const pickUp: FeatureMaker = ({ challenge, blocked }, { vocabulary, surprisal, forms }) => {
  const first = firstContentWord(vocabulary);
  const worths = new Map<number, number>();
  for (const word of challenge.ids.filter((id) => id >= first)) {
    const worth = Math.min(1, LEAST_WORTH + (surprisal[word] - surprisal[first]) / FULL_WORTH);
    for (const form of formsOf(forms, word)) if (form >= first && !blocked[form]) worths.set(form, worth);
  }
  return {
    word: ({ word, rest }) =>
      worths.has(word) && !rest.words().some((other) => worths.has(other)) ? (worths.get(word) ?? 0) : 0,
    guide: ({ gains }, weight) => {
      for (const [word, worth] of worths) gains[word] += weight * worth;
    },
  };
};
