import { familiarity } from '../../lm/familiarity.js';
import { NO_WORD } from '../../text/vocabulary.js';
import type { FeatureMaker } from '../feature.js';
import type { Suffix } from '../suffix.js';
import type { Models } from '../task.js';

export const familiar: FeatureMaker = (_, { ngrams }) => {
  const step = (suffix: Suffix): number => familiarity(ngrams, suffix.rest.ngrams, suffix.ngrams);
  return {
    word: step,
    line: step,
    guide: (guide, weight) => {
      guide.familiarWeight += weight;
    },
  };
};

/** Past this, rarity earns nothing more: rewarding it gives lists of names. */
const MOST_SURPRISAL = 9.5;

/** Offsets the language model's taste for filler. */
export const rarity: FeatureMaker = (_, { surprisal }) => ({
  word: ({ word }) => Math.min(surprisal[word] ?? 0, MOST_SURPRISAL),
  guide: ({ gains }, weight) => {
    for (let word = 1; word < gains.length; word++) gains[word] += weight * Math.min(surprisal[word], MOST_SURPRISAL);
  },
});

const MARGIN = { familiarity: +(globalThis.process?.env.MF ?? 0.5), lift: +(globalThis.process?.env.ML ?? 0.4) };

/** How far, per word, a finished line falls short of reading a little more easily than the corpus's median line. */
export function shortfall(line: Suffix, { ngrams, surprisal, typical }: Models): number {
  let [total, rareness] = [0, 0];
  for (let at = line; at.length > 0; at = at.rest) {
    total += familiarity(ngrams, at.rest.ngrams, at.ngrams);
    rareness += surprisal[Math.max(at.word, NO_WORD)];
  }
  const steps = line.length + 1;
  return (
    Math.max(0, typical.familiarity + MARGIN.familiarity - total / steps) +
    Math.max(0, typical.lift + MARGIN.lift - (total + rareness) / steps)
  );
}

export const strain: FeatureMaker = (_, models) => ({ line: (line) => shortfall(line, models) });
