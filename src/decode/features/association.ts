import { firstContentWord } from '../../text/vocabulary.js';
import type { FeatureMaker } from '../feature.js';
import type { Suffix } from '../suffix.js';
import type { Models, Task } from '../task.js';

/** A line that is on the subject gains little from one more related word. */
const ENOUGH = 3;
const saturate = (total: number): number => total / (1 + total / ENOUGH);

function relatedness({ subject, challenge }: Task, { associations }: Models): Map<number, number> {
  const related = new Map<number, number>();
  if (!associations) return related;
  const { starts, values } = associations.words;
  for (const [word, attention] of subject) {
    for (let at = starts[word]; at < starts[word + 1]; at++) {
      related.set(values[at], (related.get(values[at]) ?? 0) + attention * associations.strengths[at]);
    }
  }
  for (const word of challenge.ids) related.delete(word);
  return related;
}

/** How well the words before the last go with the subject. */
export const association: FeatureMaker = (task, models) => {
  const related = relatedness(task, models);
  const total = (suffix: Suffix): number =>
    suffix.length <= 1 ? 0 : (related.get(suffix.word) ?? 0) + total(suffix.rest);
  return {
    word: (suffix) =>
      related.has(suffix.word) && !suffix.rest.has(suffix.word)
        ? saturate(total(suffix)) - saturate(total(suffix.rest))
        : 0,
    guide: ({ gains }, weight) => {
      for (const [word, strength] of related) gains[word] += weight * saturate(strength);
    },
  };
};

export const endAssociation: FeatureMaker = (task, models) => {
  const related = relatedness(task, models);
  return { ending: (word) => saturate(related.get(word) ?? 0) };
};

/** Taking up one of the challenge's own content words makes a line sound like a reply. A rarer word says more. */
export const pickUp: FeatureMaker = ({ challenge, blocked }, { vocabulary, surprisal }) => {
  const first = firstContentWord(vocabulary);
  const offered = challenge.ids.filter((word) => word >= first && !blocked[word]);
  const worth = (word: number): number => Math.min(1, (surprisal[word] - surprisal[first] + 0.5) / 2.5);
  return {
    word: ({ word, rest }) => (offered.includes(word) && !offered.some((other) => rest.has(other)) ? worth(word) : 0),
    guide: ({ gains }, weight) => {
      for (const word of new Set(offered)) gains[word] += weight * worth(word);
    },
  };
};
