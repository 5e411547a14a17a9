import { IntList } from '../core/arrays.js';
import { type Rows, RowsBuilder, rowCount } from '../core/rows.js';
import type { EncodedText } from '../text/encode.js';
import { allWords } from '../text/vocabulary.js';

/** A row for each verse: its distinct words, and how often it uses each. */
export interface Bags extends Rows {
  readonly uses: Int32Array;
}

/** Numbers the words by their places in `known`, and leaves out all others. */
export function bagsOf({ vocabulary, lines, verseStarts }: EncodedText, known: readonly string[]): Bags {
  const places = new Map(known.map((word, place) => [word, place]));
  const placeOf = Int32Array.from(allWords(vocabulary), (word) => places.get(word) ?? -1);
  const [rows, uses] = [new RowsBuilder(), new IntList()];
  const lastEntry = new Int32Array(known.length).fill(-1);
  for (let verse = 1; verse < verseStarts.length; verse++) {
    const firstEntry = uses.length;
    for (let at = lines.starts[verseStarts[verse - 1]]; at < lines.starts[verseStarts[verse]]; at++) {
      const word = placeOf[lines.values[at]];
      if (word < 0) continue;
      if (lastEntry[word] < firstEntry) {
        lastEntry[word] = uses.length;
        rows.push(word);
        uses.push(0);
      }
      uses.values[lastEntry[word]]++;
    }
    rows.endRow();
  }
  return { ...rows.build(), uses: uses.view() };
}

/** Smoothed inverse document frequencies. natural's TfIdf scans every verse for each word, which is too slow here. */
export function inverseFrequencies(bags: Bags, wordCount: number): Float32Array {
  const verses = new Float32Array(wordCount);
  for (const word of bags.values) verses[word]++;
  return verses.map((count) => 1 + Math.log((1 + rowCount(bags)) / (1 + count)));
}
