import { hashText, mixHash } from '../../core/hash.js';
import type { FeatureMaker } from '../feature.js';
import type { Suffix } from '../suffix.js';
import type { Task } from '../task.js';

/** Gumbel noise, fixed for each pair of neighbouring words, so that the search samples where it would maximise. */
function gumbel({ challenge }: Task, seed: number): (suffix: Suffix) => number {
  const salt = mixHash(hashText(challenge.words.join(' ')), seed);
  return ({ word, rest }) => -Math.log(-Math.log(((mixHash(mixHash(salt, word), rest.word) >>> 0) + 0.5) / 2 ** 32));
}

const GUMBEL_MEAN = 0.5772;

/** Depends on the challenge alone. It keeps one well-worn phrase from answering every challenge. */
export const chance: FeatureMaker = (task) => {
  const draw = gumbel(task, -1);
  return { word: (suffix) => draw(suffix) - GUMBEL_MEAN };
};

export const noise: FeatureMaker = (task) => {
  const draw = gumbel(task, task.seed);
  return task.temperature === 0 ? {} : { word: (suffix) => task.temperature * (draw(suffix) - GUMBEL_MEAN) };
};
