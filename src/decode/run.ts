// A suffix's run is its longest start that one line of the corpus holds. A line's borders count as tokens.
import { ORDER } from '../lm/line-index.js';
import { NO_WORD } from '../text/vocabulary.js';
import type { Suffix } from './suffix.js';
import type { Models } from './task.js';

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

function longestNgram({ ngrams }: Suffix): number {
  let size = ORDER;
  while (size > 0 && ngrams[size - 1] < 0) size--;
  return size;
}

/** The places of a suffix's first word where its longest n-gram stands: all, or `most` at even steps. */
export function placesOf(suffix: Suffix, { index: { tokens, sorted }, ngrams }: Models, most = Infinity): number[] {
  const size = longestNgram(suffix);
  if (size < 2) return [];
  // The top level keeps no ranks, so its n-grams are searched for among the places of their contexts.
  const isTop = size === ORDER;
  const { ranks, counts } = ngrams.levels[isTop ? size - 2 : size - 1];
  const node = isTop ? suffix.rest.ngrams[size - 2] : suffix.ngrams[size - 1];
  const firstRankFrom = (word: number): number => {
    let low = ranks[node];
    for (let high = low + counts[node]; low < high; ) {
      const middle = (low + high) >>> 1;
      if (tokens[sorted[middle] + size - 1] < word) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  const first = isTop ? firstRankFrom(suffix.word) : ranks[node];
  const end = isTop ? firstRankFrom(suffix.word + 1) : first + counts[node];
  const places: number[] = [];
  for (let rank = first, step = Math.ceil((end - first) / most) || 1; rank < end; rank += step)
    places.push(sorted[rank] + size - 1);
  return places;
}

export function runOf(suffix: Suffix, models: Models): number {
  if (suffix.run >= 0) return suffix.run;
  suffix.run = longestNgram(suffix);
  // A run is at most one longer than that of the rest.
  if (suffix.run === ORDER && runOf(suffix.rest, models) >= ORDER) {
    for (const place of placesOf(suffix, models)) {
      suffix.run = Math.max(suffix.run, matchLength(models.index.tokens, place, suffix));
      if (suffix.run > suffix.rest.run) break;
    }
  }
  return suffix.run;
}

/** Where the first word leaves the line that the rest was following: how many words the two lines share. Else -1. */
export function spliceOverlap(suffix: Suffix, models: Models): number {
  const run = runOf(suffix, models);
  return run > runOf(suffix.rest, models) ? -1 : Math.max(run - 1, 0);
}

/** Whether the suffix has left the line that it ends like. */
export const isSpliced = (suffix: Suffix, models: Models): boolean => runOf(suffix, models) <= suffix.length;
