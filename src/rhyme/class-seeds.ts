// First guesses at the sound classes.
import { rimeVowels } from './dictionary.js';
import { chanceIn, classIn, guessOf } from './sound-classes.js';
import { ONE_LINK, type WordGraph } from './word-graph.js';
import type { Word } from './words.js';

const MOST_CLASSES = 120;
const LEAST_SEED_RHYMES = 5;
const LEAST_LIFT = 6;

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

/** From the most rhymed word down, each joins the class that it clearly rhymes with, or else founds one. */
export function seedByRhymes({ masses, ends, words, weights }: WordGraph): Seeds {
  const guesses = new Int32Array(masses.length);
  const total = masses.reduce((sum, mass) => sum + mass, 0);
  const order = [...masses.keys()].filter((word) => masses[word] >= LEAST_SEED_RHYMES);
  const classMasses: number[] = [];
  for (const word of order.sort((a, b) => masses[b] - masses[a])) {
    const votes = new Float32Array(classMasses.length);
    for (let at = ends.starts[word]; at < ends.starts[word + 1]; at++) {
      const guess = guesses[words[ends.values[at] ^ 1]];
      if (guess !== 0) votes[classIn(guess, 0)] += (chanceIn(guess, 0) * weights[ends.values[at] >> 1]) / ONE_LINK;
    }
    const lifts = votes.map((vote, soundClass) => vote / (0.2 + (masses[word] * classMasses[soundClass]) / total));
    let best = lifts.indexOf(Math.max(LEAST_LIFT, ...lifts));
    if (best < 0 && classMasses.length < MOST_CLASSES) best = classMasses.push(0) - 1;
    if (best < 0) continue;
    guesses[word] = guessOf(best, 1);
    classMasses[best] += masses[word];
  }
  return { count: classMasses.length, guesses };
}
