import { sumOf } from '../core/lists.js';
import { type Rows, rowAt, rowCount } from '../core/rows.js';
import { NO_LANGUAGE, OTHER_LANGUAGE } from './languages.js';

/** Only the words of sampled languages count in the indices. */
export interface CodeMixing {
  /** For each language, its words, and the lines that are in it alone. */
  readonly words: readonly number[];
  readonly lines: readonly number[];
  readonly mixedLines: number;
  readonly otherWords: number;
  /** How evenly the languages share the words, from 0 to 1 (Barnett et al.). */
  readonly mIndex: number;
  /** The share of neighbouring words that differ in language (Guzmán et al.). */
  readonly iIndex: number;
  /** The mean over lines of the percentage of words outside the line's main language (Gambäck and Das). */
  readonly codeMixingIndex: number;
}

const ratio = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);

/** `tags` is what `tagLanguages` gives. */
export function measureMixing(tags: Rows, languageCount: number): CodeMixing {
  const [words, lines, inLine] = [0, 0, 0].map((): number[] => Array(languageCount).fill(0));
  let [previous, switches, mixedLines, otherWords, mixing] = [NO_LANGUAGE, 0, 0, 0, 0];
  for (let line = 0; line < rowCount(tags); line++) {
    let length = 0;
    inLine.fill(0);
    for (const tag of rowAt(tags, line)) {
      if (tag === OTHER_LANGUAGE) otherWords++;
      if (tag < 0) continue;
      if (previous !== NO_LANGUAGE && tag !== previous) switches++;
      previous = tag;
      words[tag]++;
      inLine[tag]++;
      length++;
    }
    if (length === 0) continue;
    const most = Math.max(...inLine);
    if (most === length) lines[previous]++;
    else mixedLines++;
    mixing += 1 - most / length;
  }
  const total = sumOf(words);
  const sameChance = words.reduce((sum, count) => sum + ratio(count, total) ** 2, 0);
  return {
    words,
    lines,
    mixedLines,
    otherWords,
    mIndex: ratio(1 - sameChance, (languageCount - 1) * sameChance),
    iIndex: ratio(switches, total - 1),
    codeMixingIndex:
      100 *
      ratio(
        mixing,
        lines.reduce((sum, count) => sum + count, mixedLines),
      ),
  };
}
