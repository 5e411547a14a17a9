// What spelling says about words that are too rare to speak for themselves.
import { sharedArray } from '../core/arrays.js';
import { type Rows, rowCount, rowsOf } from '../core/rows.js';

const MOST_LETTERS = 30;
const LEAST_LIKENESS = 0.5;

/** Without the accents of Latin, Greek and Cyrillic letters, or the space that ends a word's last subword. */
const plainSpelling = (word: string): string =>
  word
    .trimEnd()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '');

/** Numbers the words by their first plain letters, or with no limit each by itself. The empty word keeps class 0 to itself. */
export function prefixClasses(words: readonly string[], letters: number): Int32Array {
  const ids = new Map<string, number>();
  const classes = sharedArray(Int32Array, words.length);
  for (let word = 1; word < words.length; word++) {
    const prefix = letters === Infinity ? words[word] : plainSpelling(words[word]).slice(0, letters);
    if (!ids.has(prefix)) ids.set(prefix, ids.size + 1);
    classes[word] = ids.get(prefix) as number;
  }
  return classes;
}

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** For each entry, from 0 to 1, how much its words look like cognates: by their longest common subsequence. */
export function likenesses(entries: Rows, words: readonly string[][]): Float32Array {
  const [sources, targets] = words.map((side) =>
    rowsOf(
      side.map((word) =>
        plainSpelling(word)
          .slice(0, MOST_LETTERS)
          .split('')
          .map((letter) => letter.charCodeAt(0)),
      ),
    ),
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
      if (share > LEAST_LIKENESS) result[entry] = ((share - LEAST_LIKENESS) / (1 - LEAST_LIKENESS)) ** 3;
    }
    for (const letter of letters) places[letter] = 0;
  }
  return result;
}
