// First guesses at the sound classes.
import { rimeVowels } from './dictionary.js';
import { guessOf } from './sound-classes.js';
import type { Word } from './words.js';

const MOST_CLASSES = 120;

export interface Seeds {
  readonly count: number;
  readonly guesses: Int32Array;
  /** Each class's vowels, where a dictionary gave the classes. */
  readonly vowels?: readonly number[][];
}

/** A class for each common run of vowels from the last stress on, and a last one, with no vowels, for the rest. */
export function seedByDictionary(words: readonly Word[]): Seeds {
  const runs = words.map(({ ways }) => (ways.length > 0 ? rimeVowels(ways[0]).join() : undefined));
  const uses = new Map<string, number>();
  for (const run of runs) if (run) uses.set(run, (uses.get(run) ?? 0) + 1);
  const common = [...uses].sort((a, b) => b[1] - a[1]).slice(0, MOST_CLASSES - 1);
  const classes = new Map(common.map(([run], soundClass) => [run, soundClass]));
  return {
    count: classes.size + 1,
    guesses: Int32Array.from(runs, (run) => (run === undefined ? 0 : guessOf(classes.get(run) ?? classes.size, 1))),
    vowels: [...common.map(([run]) => run.split(',').map(Number)), []],
  };
}
