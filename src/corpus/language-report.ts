import { counted } from '../core/counted.js';
import { sumOf } from '../core/lists.js';
import { type Rows, rowAt } from '../core/rows.js';
import { eachWrittenWord } from '../text/words.js';
import type { CodeMixing } from './code-mixing.js';
import { NO_LANGUAGE } from './languages.js';
import type { Song } from './song.js';

function taggedLine(line: string, tags: Int32Array, names: readonly string[]): string {
  let [tagged, end, word] = ['', 0, 0];
  eachWrittenWord(line, (written, start) => {
    const tag = tags[word++];
    tagged += line.slice(end, start + written.length) + (tag === NO_LANGUAGE ? '' : `/${names[tag] ?? '?'}`);
    end = start + written.length;
  });
  return tagged + line.slice(end);
}

/** Writes each word's language after it, as in "nuit/fr". */
export function taggedSongs(songs: readonly Song[], tags: Rows, names: readonly string[]): Song[] {
  let row = 0;
  return songs.map((song) => ({
    ...song,
    verses: song.verses.map((verse) => verse.map((line) => taggedLine(line, rowAt(tags, row++), names))),
  }));
}

export function describeMixing(mixing: CodeMixing, names: readonly string[]): string {
  const { words, lines } = mixing;
  const total = Math.max(1, sumOf(words));
  return [
    ...names.map(
      (name, at) =>
        `${name}: ${counted(words[at], 'word')} (${((100 * words[at]) / total).toFixed(2)}%), ${counted(lines[at], 'whole line')}`,
    ),
    `Like no sample: ${counted(mixing.otherWords, 'word')}`,
    `Mixed lines: ${mixing.mixedLines.toLocaleString('en')}`,
    `M-index: ${mixing.mIndex.toFixed(4)}`,
    `I-index: ${mixing.iIndex.toFixed(4)}`,
    `Code-mixing index: ${mixing.codeMixingIndex.toFixed(2)}`,
  ].join('\n');
}
