import { FreestyleError } from '../core/errors.js';
import { type Random, randomBelow, shuffle } from '../core/random.js';
import type { Verse } from '../corpus/song.js';
import { MOST_CHALLENGE_WORDS } from '../text/challenge.js';
import { wordsOf } from '../text/words.js';

const FEWEST_WORDS = 4;

export interface HeldOut {
  readonly training: Verse[];
  /** A challenge, and the line that followed it. */
  readonly challenges: (readonly [string, string])[];
}

const keyOf = (line: string): string => wordsOf(line).join(' ');

function isFit(line: string): boolean {
  const { length } = wordsOf(line);
  return length >= FEWEST_WORDS && length <= MOST_CHALLENGE_WORDS;
}

/** Takes one challenge from each of `count` verses. No verse that holds one of their lines is left for training. */
export function holdOut(verses: readonly Verse[], count: number, random: Random): HeldOut {
  const challenges: [string, string][] = [];
  const taken = new Set<string>();
  for (const verse of shuffle([...verses], random)) {
    if (challenges.length === count) break;
    const isFree = verse.map((line) => isFit(line) && !taken.has(keyOf(line)));
    const starts = [...verse.keys()].filter(
      (at) => isFree[at] && isFree[at + 1] && keyOf(verse[at]) !== keyOf(verse[at + 1]),
    );
    if (starts.length === 0 || verse.some((line) => taken.has(keyOf(line)))) continue;
    const start = starts[randomBelow(random, starts.length)];
    challenges.push([verse[start], verse[start + 1]]);
    taken.add(keyOf(verse[start])).add(keyOf(verse[start + 1]));
  }
  const training = verses.filter((verse) => !verse.some((line) => taken.has(keyOf(line))));
  if (challenges.length < count || training.length === 0) {
    throw new FreestyleError(
      'option',
      `Cannot hold out ${count} of ${verses.length} verses and train on the rest. Ask for fewer.`,
    );
  }
  return { training, challenges };
}
