// Features with no weight to tune. They give -Infinity for what must never be, and `LAST_RESORT` for what only a tiny
// corpus or a tight control can excuse.
import { UNKNOWN_WORD } from '../../text/vocabulary.js';
import type { FeatureMaker } from '../feature.js';
import { mostCopied, runOf } from '../run.js';
import type { Suffix } from '../suffix.js';
import { sharesRun } from './repetition.js';

const LAST_RESORT = -100;
const SAID_BEFORE = -8;
const MOST_ECHOED_SHARE = 0.4;

export const controls: FeatureMaker = ({ blocked, syllables }) => ({
  word: (suffix) => (blocked[suffix.word] || suffix.syllables > (syllables ?? Infinity) ? -Infinity : 0),
  line: (line) => (line.syllables === (syllables ?? line.syllables) ? 0 : -Infinity),
  guide: ({ gains }) => {
    for (let word = blocked.indexOf(1); word >= 0; word = blocked.indexOf(1, word + 1)) gains[word] = -Infinity;
  },
});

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

export const noReciting: FeatureMaker = ({ lengths, syllables }, models) => {
  const copied = (suffix: Suffix): number => Math.min(runOf(suffix, models), suffix.length);
  const limit = mostCopied(lengths.ideal);
  return {
    word: (suffix) => {
      const isFull = suffix.length === lengths.most || suffix.syllables === syllables;
      return copied(suffix) > (isFull ? Math.min(limit, suffix.length - 1) : limit) ? -Infinity : 0;
    },
    line: ({ rest, length }) => {
      const tooMany = Math.min(length, mostCopied(length) + 1);
      for (let at = rest; at.length >= tooMany; at = at.rest) if (copied(at) >= tooMany) return -Infinity;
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
      if (line.length === challenge.ids.length && sharesRun(challenge, line.rest, line.length)) return -Infinity;
      return echoed(line) > MOST_ECHOED_SHARE * line.length ? LAST_RESORT : 0;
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
