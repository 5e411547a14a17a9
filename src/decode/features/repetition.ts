import type { FeatureMaker } from '../feature.js';
import type { Suffix } from '../suffix.js';
import type { Line } from '../task.js';

/** Words that stand twice in the response, the rarer the worse. */
export const repeated: FeatureMaker = (_, { surprisal }) => ({
  word: ({ word, rest }) => (rest.has(word) ? (surprisal[word] ?? 0) / 5 : 0),
});

/** Whether `line` holds the first `count` words of a suffix in a row. */
export function sharesRun({ ids }: Line, suffix: Suffix, count: number): boolean {
  if (suffix.length < count) return false;
  for (let start = ids.indexOf(suffix.word); start >= 0; start = ids.indexOf(suffix.word, start + 1)) {
    let [at, length] = [suffix, 0];
    for (; length < count && ids[start + length] === at.word; at = at.rest) length++;
    if (length === count) return true;
  }
  return false;
}

/** Word pairs taken from the challenge. */
export const echo: FeatureMaker = ({ challenge }) => ({ word: (suffix) => Number(sharesRun(challenge, suffix, 2)) });
