import { firstContentWord } from '../../text/vocabulary.js';
import type { FeatureMaker } from '../feature.js';

/** Each content word is one more that may clash in sense with the others. */
export const contentWords: FeatureMaker = (_, { vocabulary }) => {
  const first = firstContentWord(vocabulary);
  return { word: ({ word }) => Number(word >= first) };
};

const SPELLED_OUT = /[b-z0-9]/i;

/** Lone letters and digits, which spell out somebody's name. */
export const letters: FeatureMaker = (_, { vocabulary }) => {
  const { starts, utf8 } = vocabulary.words;
  const first = firstContentWord(vocabulary);
  return {
    word: ({ word }) =>
      Number(
        word >= first &&
          starts[word + 1] - starts[word] === 1 &&
          SPELLED_OUT.test(String.fromCharCode(utf8[starts[word]])),
      ),
  };
};

const [CAPITAL_A, CAPITAL_Z] = [65, 90];

/** Words that the corpus writes with a capital, unless the challenge has them. */
export const names: FeatureMaker = ({ challenge }, { vocabulary, spellings: { starts, utf8 } }) => {
  const first = firstContentWord(vocabulary);
  return {
    word: ({ word }) =>
      Number(
        word >= first &&
          utf8[starts[word]] >= CAPITAL_A &&
          utf8[starts[word]] <= CAPITAL_Z &&
          !challenge.ids.includes(word),
      ),
  };
};

/** Past this surprisal, a word is as likely a slip, a name or another language as it is a good word. */
const RARE = 11;

export const rareWords: FeatureMaker = (_, { surprisal }) => ({
  word: ({ word }) => Math.max(0, (surprisal[word] ?? RARE) - RARE),
});
