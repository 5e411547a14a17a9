import type { FeatureMaker } from '../feature.js';
import type { Suffix } from '../suffix.js';

/** Added to the squared length of a response's vector, so that one common word does not pass for a subject. */
const PRIOR_SQUARE = +(globalThis.process?.env.PS ?? 0.5);
/** The squared length of a usual line's other words. */
const USUAL_SQUARE = 1.5;

/** The cosine between the subject and the sum of the response's word vectors, taken as if those were at right angles. */
export const similarity: FeatureMaker = ({ subject }, { topics }) => {
  if (!topics) return {};
  const reaches = topics.reachTowards(subject);
  const { squares } = topics;
  const hasVector = (word: number): boolean => word > 0 && word < squares.length && squares[word] > 0;
  const gainOf = ({ word, rest }: Suffix): number => {
    let reach = 0;
    let square = PRIOR_SQUARE;
    for (let at = rest; at.length > 0; at = at.rest) {
      if (at.word === word) return 0;
      if (!hasVector(at.word) || at.rest.has(at.word)) continue;
      reach += reaches[at.word];
      square += squares[at.word];
    }
    return (reach + reaches[word]) / Math.sqrt(square + squares[word]) - reach / Math.sqrt(square);
  };
  return {
    word: (suffix) => (hasVector(suffix.word) ? gainOf(suffix) : 0),
    guide: ({ gains }, weight) => {
      for (let word = 1; word < reaches.length; word++)
        gains[word] += (weight * (reaches[word] - 0.15 * squares[word])) / Math.sqrt(USUAL_SQUARE + squares[word]);
    },
  };
};
