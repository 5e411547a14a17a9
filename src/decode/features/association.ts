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
