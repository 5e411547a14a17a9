// Features with no weight to tune. They give -Infinity for what must never be, and `LAST_RESORT` for what only a tiny
// corpus or a tight control can excuse.
import { hashRange, mixHash } from '../../core/hash.js';
import { holdsRun, ORDER } from '../../lm/line-index.js';
import { UNKNOWN_WORD } from '../../text/vocabulary.js';
import type { FeatureMaker } from '../feature.js';
import type { Suffix } from '../suffix.js';
import { sharesRun } from './repetition.js';

const LAST_RESORT = -100;
const SAID_BEFORE = -8;
const MOST_COPIED_SHARE = 0.7;
const MOST_ECHOED_SHARE = 0.4;

export const controls: FeatureMaker = ({ blocked, syllables }) => ({
  word: (suffix) => (blocked[suffix.word] || suffix.syllables > (syllables ?? Infinity) ? -Infinity : 0),
  line: (line) => (line.syllables === (syllables ?? line.syllables) ? 0 : -Infinity),
  guide: ({ gains }) => {
    for (let word = 0; word < gains.length; word++) if (blocked[word]) gains[word] = -Infinity;
  },
});

/** Gumbel noise, fixed for each pair of neighbouring words, so that the search samples where it would maximise. */
export const noise: FeatureMaker = ({ temperature, seed, challenge }) => {
  if (temperature === 0) return {};
  const salt = mixHash(hashRange(challenge.ids, 0, challenge.ids.length), seed);
  return {
    word: ({ word, rest }) => {
      const uniform = ((mixHash(mixHash(salt, word), rest.word) >>> 0) + 0.5) / 2 ** 32;
      return -temperature * Math.log(-Math.log(uniform));
    },
  };
};

/** Never an earlier line again, and seldom its end word or phrasing. */
export const nothingSaidBefore: FeatureMaker = ({ said }) => {
  if (said.length === 0) return {};
  return {
    ending: (word) => (said.some(({ ids }) => ids.at(-1) === word) ? 2 * SAID_BEFORE : 0),
    word: (suffix) => (said.some((line) => sharesRun(line, suffix, 3)) ? SAID_BEFORE : 0),
    line: ({ rest }) =>
      said.some((line) => line.ids.length === rest.length && sharesRun(line, rest, rest.length)) ? -Infinity : 0,
  };
};

/** The most words in a row that a line of this length may share with one line of the corpus. */
const mostCopied = (length: number): number => Math.max(ORDER, Math.floor(MOST_COPIED_SHARE * length));

export const noReciting: FeatureMaker = ({ lengths }, { index }) => {
  const isCopied = (suffix: Suffix, count: number): boolean =>
    suffix.copied >= count && holdsRun(index, suffix.words(count).reverse());
  const limit = mostCopied(lengths.ideal);
  return {
    word: (suffix) => {
      // The n-grams give a bound for free; the corpus is searched only when the bound passes the limit.
      suffix.copied = suffix.length < ORDER || suffix.ngrams[ORDER - 1] >= 0 ? suffix.rest.copied + 1 : ORDER - 1;
      if (isCopied(suffix, limit + 1)) return -Infinity;
      suffix.copied = Math.min(suffix.copied, limit);
      return 0;
    },
    line: ({ rest, length }) => {
      const tooMany = Math.min(length, mostCopied(length) + 1);
      for (let at = rest; at.length >= tooMany; at = at.rest) if (isCopied(at, tooMany)) return -Infinity;
      return 0;
    },
  };
};

export const noEchoing: FeatureMaker = ({ challenge, rhymeWith, lengths, endings }) => {
  const echoed = (suffix: Suffix): number =>
    suffix.length === 0 ? 0 : Number(challenge.ids.includes(suffix.word)) + echoed(suffix.rest);
  const theirEnd = rhymeWith.ids.at(-1) ?? UNKNOWN_WORD;
  return {
    ending: (word) => (word === theirEnd && !endings?.has(word) ? -Infinity : 0),
    word: (suffix) =>
      challenge.ids.includes(suffix.word) &&
      (sharesRun(challenge, suffix, 3) || echoed(suffix) > MOST_ECHOED_SHARE * lengths.most)
        ? LAST_RESORT
        : 0,
    line: (line) => {
      const share = echoed(line) / line.length;
      if (share === 1) return -Infinity;
      return share > MOST_ECHOED_SHARE ? LAST_RESORT : 0;
    },
  };
};

/** No word twice running, and no pair of words twice in the line. */
export const noStammering: FeatureMaker = () => ({
  word: ({ word, rest }) => {
    for (let at = rest; at.length > 1; at = at.rest)
      if (at.word === word && at.rest.word === rest.word) return LAST_RESORT;
    return word === rest.word ? LAST_RESORT : 0;
  },
});
