// What spelling says about words that are too rare to speak for themselves.
import { sharedArray, sharedCopy } from '../core/arrays.js';
import { PairIndex } from '../core/pair-index.js';
import { type Rows, rowCount, rowsOf } from '../core/rows.js';
import { K } from './knob.js';

const MOST_LETTERS = 30;
const LEAST_LIKENESS = K('LL', 0.5);
const POWER = K('LP', 3);

/** Lower case, without the accents of Latin, Greek and Cyrillic letters. */
export const plainSpelling = (word: string): string =>
  word.toLowerCase().normalize('NFD').replace(/[\u0300-\u036f]/g, '');

/** Words grouped into classes, and the entries of a table grouped to match. */
export interface Grouping {
  /** By side, each word's class. */
  readonly classes: readonly Int32Array[];
  readonly groupOfEntry: Int32Array;
  /** By side, each group's class. */
  readonly groupClasses: readonly Int32Array[];
}

function prefixClasses(spellings: readonly string[], letters: number): Int32Array {
  const ids = new Map<string, number>();
  const classes = sharedArray(Int32Array, spellings.length);
  for (let word = 1; word < spellings.length; word++) {
    const prefix = spellings[word].slice(0, letters);
    if (!ids.has(prefix)) ids.set(prefix, ids.size + 1);
    classes[word] = ids.get(prefix) as number;
  }
  return classes;
}

export function groupByPrefix(entries: Rows, spellings: readonly string[][], letters: number): Grouping {
  const classes = spellings.map((side) => prefixClasses(side, letters));
  const [sources, targets] = classes;
  const groups = new PairIndex();
  const groupOfEntry = sharedArray(Int32Array, entries.values.length);
  for (let word = 0; word < rowCount(entries); word++) {
    for (let entry = entries.starts[word]; entry < entries.starts[word + 1]; entry++) {
      groupOfEntry[entry] = groups.add(sources[word], targets[entries.values[entry]]);
    }
  }
  return { classes, groupOfEntry, groupClasses: [groups.firsts, groups.seconds].map((list) => sharedCopy(list.view())) };
}

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** For each entry, from 0 to 1, how much its words look like cognates: by their longest common subsequence. */
export function likenesses(entries: Rows, spellings: readonly string[][]): Float32Array {
  const [sources, targets] = spellings.map((side) =>
    rowsOf(side.map((word) => word.slice(0, MOST_LETTERS).split('').map((letter) => letter.charCodeAt(0)))),
  );
  const result = sharedArray(Float32Array, entries.values.length);
  const places = new Int32Array(2 ** 16);
  for (let word = 1; word < Math.min(rowCount(entries), rowCount(sources)); word++) {
    const letters = sources.values.subarray(sources.starts[word], sources.starts[word + 1]);
    for (let at = 0; at < letters.length; at++) places[letters[at]] |= 1 << at;
    for (let entry = entries.starts[word]; entry < entries.starts[word + 1]; entry++) {
      const from = targets.starts[entries.values[entry]];
      const to = targets.starts[entries.values[entry] + 1];
      // The bit-parallel recurrence: each zero bit is one letter of the subsequence.
      let unmatched = -1;
      for (let at = from; at < to; at++) {
        const matches = unmatched & places[targets.values[at]];
        unmatched = (unmatched + matches) | (unmatched - matches);
      }
      const share = (2 * countBits(~unmatched)) / (letters.length + to - from);
      if (share > LEAST_LIKENESS) result[entry] = ((share - LEAST_LIKENESS) / (1 - LEAST_LIKENESS)) ** POWER;
    }
    for (const letter of letters) places[letter] = 0;
  }
  return result;
}
