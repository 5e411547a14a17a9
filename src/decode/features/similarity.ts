import type { TopicSpace } from '../../embed/topics.js';
import type { Feature, FeatureMaker } from '../feature.js';
import type { Suffix } from '../suffix.js';

/** Added to the squared length of a response's vector, so that one common word does not pass for a subject. */
const PRIOR_SQUARE = 0.5;
/** For guesses: the squared length of a line's other words, and the cosine that a word must beat to help. */
const USUAL_SQUARE = 1.5;
const USUAL_COSINE = 0.15;
/** A topic that the user names outweighs most other features. */
const TOPIC_WEIGHT = 25;

/** The cosine between some words and the sum of the response's vectors, taken as if those were at right angles. */
function cosineWith(words: ReadonlyMap<number, number>, topics: TopicSpace, scale: number): Feature {
  const reaches = topics.reachTowards(words);
  const { squares } = topics;
  const gainOf = ({ word, rest }: Suffix): number => {
    let reach = 0;
    let square = PRIOR_SQUARE;
    for (let at = rest; at.length > 0; at = at.rest) {
      if (at.word === word) return 0;
      if (!topics.has(at.word) || at.rest.has(at.word)) continue;
      reach += reaches[at.word];
      square += squares[at.word];
    }
    return (reach + reaches[word]) / Math.sqrt(square + squares[word]) - reach / Math.sqrt(square);
  };
  return {
    word: (suffix) => (topics.has(suffix.word) ? scale * gainOf(suffix) : 0),
    guide: ({ gains }, weight) => {
      for (let word = 1; word < reaches.length; word++) {
        const square = squares[word];
        gains[word] += (weight * scale * (reaches[word] - USUAL_COSINE * square)) / Math.sqrt(USUAL_SQUARE + square);
      }
    },
  };
}

export const similarity: FeatureMaker = ({ subject }, { topics }) => (topics ? cosineWith(subject, topics, 1) : {});

export const namedTopic: FeatureMaker = ({ topic }, { topics }) =>
  topics && topic.length > 0 ? cosineWith(new Map(topic.map((word) => [word, 1])), topics, TOPIC_WEIGHT) : {};
