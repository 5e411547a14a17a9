import { ORDER } from '../lm/line-index.js';
import { NO_WORD } from '../text/vocabulary.js';
import type { Run, Suffix } from './suffix.js';
import type { Models } from './task.js';

const MOST_PLACES = +(globalThis.process?.env.MPL ?? 8);
const MOST_COPIED_SHARE = 0.7;

/** The most words in a row that a line of this length may share with one line of the corpus. */
export const mostCopied = (length: number): number => Math.max(ORDER, Math.floor(MOST_COPIED_SHARE * length));

/** How many tokens of a suffix stand in the corpus from `place`, where its first word does. */
export function matchLength(tokens: Int32Array, place: number, suffix: Suffix): number {
  let length = 1;
  for (let at = suffix.rest; tokens[place - length] === at.word; at = at.rest) {
    length++;
    if (at.word === NO_WORD) break;
  }
  return length;
}

/** A run that is longer than the n-grams can tell is followed through each place of its first words. */
function longRun(suffix: Suffix, { index: { tokens, sorted }, ngrams }: Models): Run {
  const { ranks, counts } = ngrams.levels[ORDER - 2];
  const context = suffix.rest.ngrams[ORDER - 2];
  const end = ranks[context] + counts[context];
  let rank = ranks[context];
  for (let high = end; rank < high; ) {
    const middle = (rank + high) >>> 1;
    if (tokens[sorted[middle] + ORDER - 1] < suffix.word) rank = middle + 1;
    else high = middle;
  }
  let run = { length: 0, places: [] as number[] };
  for (; rank < end && tokens[sorted[rank] + ORDER - 1] === suffix.word; rank++) {
    const place = sorted[rank] + ORDER - 1;
    const length = matchLength(tokens, place, suffix);
    if (length > run.length) run = { length, places: [] };
    if (length === run.length && run.places.length < MOST_PLACES) run.places.push(place);
  }
  return run;
}

function findRun(suffix: Suffix, models: Models): Run {
  const depth = suffix.ngrams.findLastIndex((node) => node >= 0);
  if (depth === ORDER - 1) return longRun(suffix, models);
  const places: number[] = [];
  if (depth > 0) {
    const { ranks, counts } = models.ngrams.levels[depth];
    const [first, count] = [ranks[suffix.ngrams[depth]], counts[suffix.ngrams[depth]]];
    const step = Math.ceil(count / MOST_PLACES);
    for (let rank = first; rank < first + count; rank += step) places.push(models.index.sorted[rank] + depth);
  }
  return { length: depth + 1, places };
}

export function runOf(suffix: Suffix, models: Models): Run {
  suffix.run ??= findRun(suffix, models);
  return suffix.run;
}

/** Where the first word leaves the line that the rest was following: how many words the two lines share. Else -1. */
export function spliceOverlap(suffix: Suffix, models: Models): number {
  const { length } = runOf(suffix, models);
  return length > runOf(suffix.rest, models).length ? -1 : Math.max(length - 1, 0);
}

/** Whether the suffix has left the line that it ends like. */
export const isSpliced = (suffix: Suffix, models: Models): boolean => runOf(suffix, models).length <= suffix.length;
