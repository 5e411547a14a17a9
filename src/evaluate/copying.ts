import { runOf } from '../decode/run.js';
import { Suffix } from '../decode/suffix.js';
import type { Line, Models } from '../decode/task.js';
import { NO_WORD } from '../text/vocabulary.js';

/** Each suffix of a line from the shortest, and last the finished line. */
export function suffixesOf(models: Models, { ids }: Line): Suffix[] {
  const counted = { ...models, networks: undefined };
  const suffixes = [new Suffix(counted)];
  for (const word of [...ids.toReversed(), NO_WORD]) suffixes.push(new Suffix(counted, word, suffixes.at(-1)));
  return suffixes.slice(1);
}

/** The most words in a row that a line shares with one line of the corpus. */
export function longestCopy(models: Models, line: Line): number {
  const suffixes = suffixesOf(models, line).slice(0, -1);
  return Math.max(0, ...suffixes.map((suffix) => Math.min(runOf(suffix, models), suffix.length)));
}
