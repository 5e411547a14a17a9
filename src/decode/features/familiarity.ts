import { familiarity } from '../../lm/familiarity.js';
import { stepLogProb } from '../../lm/ngram-model.js';
import { NO_WORD } from '../../text/vocabulary.js';
import type { FeatureMaker } from '../feature.js';
import type { Suffix } from '../suffix.js';
import type { Models } from '../task.js';

/** Past these, rarity earns lists of names, and lift earns chains of set phrases. */
export const MOST_SURPRISAL = 9.5;
export const MOST_LIFT = 1.5;
/** A trigram is stock phrasing once it makes up this share of the corpus. */
const STOCK_SHARE = 2e-6;
/** In nats a word, above the median line. */
const MARGIN = { familiarity: 0.7, lift: 0.85 };
/** A small corpus knows too little to judge its own lines, so its margins grow as it shrinks below this. */
const AMPLE_TOKENS = 4_000_000;
const MARGIN_GROWTH = 0.14;

function familiarityOf(suffix: Suffix, { ngrams }: Models): number {
  if (Number.isNaN(suffix.familiarity)) suffix.familiarity = familiarity(ngrams, suffix.rest.ngrams, suffix.ngrams);
  return suffix.familiarity;
}

const liftOf = (suffix: Suffix, models: Models): number =>
  familiarityOf(suffix, models) + models.surprisal[Math.max(suffix.word, NO_WORD)];

export const familiar: FeatureMaker = (_, models) => ({
  word: (suffix) => familiarityOf(suffix, models),
  line: (line) => familiarityOf(line, models),
  guide: (guide, weight) => {
    guide.familiarWeight += weight;
  },
});

/** How much likelier its neighbours make each word. */
export const ease: FeatureMaker = (_, models) => ({
  word: (suffix) => Math.min(liftOf(suffix, models), MOST_LIFT),
  line: (line) => liftOf(line, models),
  guide: (guide, weight) => {
    guide.easeWeight += weight;
  },
});

/** A line reads no better than its weakest link. */
export const weakest: FeatureMaker = (_, { ngrams, surprisal }) => ({
  line: (line) => {
    let least = MOST_LIFT;
    for (let at = line; at.length > 0; at = at.rest) {
      least = Math.min(least, stepLogProb(ngrams, at.rest.ngrams, at.ngrams) + surprisal[Math.max(at.word, NO_WORD)]);
    }
    return least;
  },
});

/** Offsets the language model's taste for filler. */
export const rarity: FeatureMaker = (_, { surprisal }) => ({
  word: ({ word }) => Math.min(surprisal[word] ?? 0, MOST_SURPRISAL),
  guide: (guide, weight) => {
    guide.rarityWeight += weight;
  },
});

export const stock: FeatureMaker = (_, { ngrams }) => {
  const usual = Math.max(2, STOCK_SHARE * ngrams.tokenCount);
  const value = ({ ngrams: nodes }: Suffix): number =>
    nodes[2] < 0 ? 0 : Math.max(0, Math.log(ngrams.levels[2].counts[nodes[2]] / usual));
  return { word: value };
};

/** How far, per word, a line falls short of reading more easily than the corpus's median line. */
export const strain: FeatureMaker = (_, models) => {
  const { typical, ngrams } = models;
  const extra = MARGIN_GROWTH * Math.max(0, Math.log(AMPLE_TOKENS / ngrams.tokenCount));
  return {
    line: (line) => {
      let [total, lift] = [0, 0];
      for (let at = line; at.length > 0; at = at.rest) {
        total += familiarityOf(at, models);
        lift += liftOf(at, models);
      }
      const shortfall = (sum: number, wanted: number): number => Math.max(0, wanted + extra - sum / (line.length + 1));
      return shortfall(total, typical.familiarity + MARGIN.familiarity) + shortfall(lift, typical.lift + MARGIN.lift);
    },
  };
};
