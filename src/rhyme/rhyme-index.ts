import { IntList } from '../core/arrays.js';
import { groupByKey, type Rows, RowsBuilder } from '../core/rows.js';
import { KeyCounter, type KeyTable, valueAt } from './key-table.js';
import { FIELDS, LAST_VOWEL, PATTERN, VOWELS } from './readings.js';
import type { WordGraph } from './word-graph.js';

/** Lists of words under a hash, the most frequent first. */
export interface Shelves {
  /** A hash's row, counted from 1. */
  readonly rows: KeyTable;
  readonly words: Rows;
}

/** Finds the words that may rhyme with a reading. */
export interface RhymeIndex {
  readonly readings: Rows;
  readonly byVowels: Shelves;
  readonly byPattern: Shelves;
  readonly byLastVowel: Shelves;
  /** For each word, those that the corpus rhymes it with, in ascending order, and how clearly, up to 255. */
  readonly partners: Rows;
  readonly uses: Uint8Array;
}

/** One link alone stays below this. */
const LEAST_USE = 0.25;

function shelve(readings: Rows, field: number): Shelves {
  const rows = new KeyCounter();
  const [keys, owners] = [new IntList(), new IntList()];
  let count = 0;
  for (let word = 0; word + 1 < readings.starts.length; word++) {
    for (let at = readings.starts[word]; at < readings.starts[word + 1]; at += FIELDS) {
      const key = readings.values[at + field];
      if (valueAt(rows.table, key) === 0) rows.add(key, ++count);
      keys.push(valueAt(rows.table, key) - 1);
      owners.push(word);
    }
  }
  const { starts, values } = groupByKey(keys.view(), count);
  return { rows: rows.table, words: { starts, values: values.map((reading) => owners.values[reading]) } };
}

function partnersIn({ starts, others, weights, masses, total }: WordGraph): Pick<RhymeIndex, 'partners' | 'uses'> {
  const [partners, uses] = [new RowsBuilder(), new IntList()];
  const links = new Float32Array(masses.length);
  for (let word = 0; word < masses.length; word++) {
    for (let at = starts[word]; at < starts[word + 1]; at++) links[others[at]] += weights[at];
    for (const other of others.slice(starts[word], starts[word + 1]).sort()) {
      const use = links[other] / (links[other] + 3 + (10 * masses[word] * masses[other]) / total);
      links[other] = 0;
      if (use < LEAST_USE) continue;
      partners.push(other);
      uses.push(Math.floor(255 * use));
    }
    partners.endRow();
  }
  return { partners: partners.build(), uses: new Uint8Array(uses.view()) };
}

export const buildRhymeIndex = (readings: Rows, graph: WordGraph): RhymeIndex => ({
  readings,
  byVowels: shelve(readings, VOWELS),
  byPattern: shelve(readings, PATTERN),
  byLastVowel: shelve(readings, LAST_VOWEL),
  ...partnersIn(graph),
});
