// The levels at which the lexicon pools its counts: short prefixes, longer ones, and whole words.
import { sharedArray } from '../core/arrays.js';
import type { PairTable } from '../core/pair-table.js';
import { groupByKey, type Rows, rowAt } from '../core/rows.js';
import { prefixClasses } from './spelling.js';

/** `smoothing` is the weight of the level before, as a count. */
const LEVELS = [
  { letters: 3, smoothing: 1.5 },
  { letters: 5, smoothing: 2 },
  { letters: Infinity, smoothing: 8 },
];
/** How much of one sentence pair's own evidence is left out in training, lest rare words learn their neighbours. */
const LEFT_OUT = 0.5;

export interface Level {
  readonly smoothing: number;
  /** By side, each word's class. */
  readonly classes: readonly Int32Array[];
  /** By side, each word's share of its class's tokens. */
  readonly shares: readonly Float32Array[];
  /** Entries whose words have the same two classes make a group. */
  readonly groups: Int32Array;
  /** The share of each group's count that is believed. */
  readonly trust: Float32Array;
}

/** A word that is new to a stored model takes nothing from the others. */
export function sharesOfClasses(counts: Int32Array, classOf: (word: number) => number): Float32Array {
  const totals = new Float64Array(counts.length);
  const shares = sharedArray(Float32Array, counts.length);
  for (let word = 0; word < counts.length; word++) totals[classOf(word)] += counts[word];
  for (let word = 0; word < counts.length; word++) {
    shares[word] = counts[word] > 0 ? counts[word] / totals[classOf(word)] : 1 / (totals[classOf(word)] + 1);
  }
  return shares;
}

/** Fills `groups`, one source class at a time, and returns how many there are. */
function groupEntries({ starts, values }: Rows, [sources, targets]: readonly Int32Array[], groups: Int32Array): number {
  const members = groupByKey(sources.subarray(0, starts.length - 1), sources.length);
  const latestGroup = new Int32Array(targets.length).fill(-1);
  let count = 0;
  for (let sourceClass = 0; sourceClass < sources.length; sourceClass++) {
    const first = count;
    for (const word of rowAt(members, sourceClass)) {
      for (let entry = starts[word]; entry < starts[word + 1]; entry++) {
        const targetClass = targets[values[entry]];
        if (latestGroup[targetClass] < first) latestGroup[targetClass] = count++;
        groups[entry] = latestGroup[targetClass];
      }
    }
  }
  return count;
}

export function buildLevels(
  { entries, meetings }: PairTable,
  words: readonly string[][],
  wordCounts: readonly Int32Array[],
  isTraining: boolean,
): Level[] {
  return LEVELS.map(({ letters, smoothing }) => {
    const classes = words.map((side) => prefixClasses(side, letters));
    const groups = sharedArray(Int32Array, meetings.length);
    const trust = sharedArray(Float32Array, groupEntries(entries, classes, groups));
    for (let entry = 0; entry < groups.length; entry++) trust[groups[entry]] += meetings[entry];
    for (let group = 0; group < trust.length; group++) trust[group] = isTraining ? 1 - LEFT_OUT / trust[group] : 1;
    const shares = classes.map((side, at) => sharesOfClasses(wordCounts[at], (word) => side[word]));
    return { smoothing, classes, shares, groups, trust };
  });
}
