import { hashText, mixHash } from '../../core/hash.js';
import type { FeatureMaker } from '../feature.js';

const GUMBEL_MEAN = 0.5772;
/** Noise adds up over a line's words, so each gets a part of it. */
const SHARE_PER_WORD = 0.7;

/** Gumbel noise, fixed for each pair of neighbouring words, so that the search samples where it would maximise. */
export const noise: FeatureMaker = ({ challenge, temperature, seed }) => {
  if (temperature === 0) return {};
  const salt = hashText(`${seed} ${challenge.words.join(' ')}`);
  return {
    word: ({ word, rest }) => {
      const uniform = ((mixHash(mixHash(salt, word), rest.word) >>> 0) + 0.5) / 2 ** 32;
      return SHARE_PER_WORD * temperature * (-Math.log(-Math.log(uniform)) - GUMBEL_MEAN);
    },
  };
};
