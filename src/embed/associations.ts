import { IntList } from '../core/arrays.js';
import { sumOf } from '../core/lists.js';
import { groupByKey, type Rows, RowsBuilder, rowAt, rowCount } from '../core/rows.js';
import type { EncodedText } from '../text/encode.js';
import { firstContentWord, vocabularySize } from '../text/vocabulary.js';

/** Row `w` lists the words that go with word `w`. `strengths` runs beside the rows' values, in nats. */
export interface Associations {
  readonly words: Rows;
  readonly strengths: Float32Array;
}

const REACH_IN_LINES = 2;
const MOST_PER_WORD = 300;
/** One meeting in one verse is mostly chance. */
const DISCOUNT = 0.8;
const PRIOR_MEETINGS = 2;
const LEAST_STRENGTH = 0.08;

/** Each line's content words, without the last word: that one keeps company by sound, not by sense. */
function contentWords({ lines, vocabulary }: EncodedText): { bags: Rows; lineOf: Int32Array } {
  const [bags, lineOf, first] = [new RowsBuilder(), new IntList(), firstContentWord(vocabulary)];
  for (let line = 0; line < rowCount(lines); line++) {
    for (let at = lines.starts[line]; at < lines.starts[line + 1] - 1; at++) {
      if (lines.values[at] < first || vocabulary.counts[lines.values[at]] < 2) continue;
      bags.push(lines.values[at]);
      lineOf.push(line);
    }
    bags.endRow();
  }
  return { bags: bags.build(), lineOf: lineOf.view() };
}

/** Smoothed pointwise mutual information between content words in nearby lines. A verse counts each pair once. */
export function countAssociations(text: EncodedText): Associations {
  const { verseStarts } = text;
  const size = vocabularySize(text.vocabulary);
  const { bags, lineOf } = contentWords(text);
  const places = groupByKey(bags.values, size);
  const verseOf = new Int32Array(rowCount(bags));
  for (let verse = 0; verse + 1 < verseStarts.length; verse++)
    verseOf.fill(verse, verseStarts[verse], verseStarts[verse + 1]);

  const [meetings, lastVerse] = [new Int32Array(size), new Int32Array(size)];
  const neighboursOf = (word: number): { other: number; count: number }[] => {
    const met: number[] = [];
    for (const place of rowAt(places, word)) {
      const line = lineOf[place];
      const verse = verseOf[line];
      const end = bags.starts[Math.min(line + REACH_IN_LINES + 1, verseStarts[verse + 1])];
      for (let at = bags.starts[Math.max(line - REACH_IN_LINES, verseStarts[verse])]; at < end; at++) {
        const other = bags.values[at];
        if (other === word || (meetings[other] > 0 && lastVerse[other] === verse)) continue;
        if (meetings[other]++ === 0) met.push(other);
        lastVerse[other] = verse;
      }
    }
    return met.map((other) => {
      const count = meetings[other];
      meetings[other] = 0;
      return { other, count };
    });
  };

  const totals = new Float64Array(size).map((_, word) => neighboursOf(word).reduce((sum, { count }) => sum + count, 0));
  const grandTotal = sumOf(totals);
  const words = new RowsBuilder();
  const strengths: number[] = [];
  for (let word = 0; word < size; word++) {
    const scored = neighboursOf(word)
      .map(({ other, count }) => {
        const expected = (totals[word] * totals[other]) / grandTotal;
        const strength = Math.log((count - DISCOUNT + PRIOR_MEETINGS) / (expected + PRIOR_MEETINGS));
        return { other, strength, worth: strength * Math.log1p(count) };
      })
      .filter(({ strength }) => strength >= LEAST_STRENGTH)
      .sort((a, b) => b.worth - a.worth || a.other - b.other)
      .slice(0, MOST_PER_WORD);
    words.addRow(scored.map(({ other }) => other));
    for (const { strength } of scored) strengths.push(strength);
  }
  return { words: words.build(), strengths: Float32Array.from(strengths) };
}
