import type { Verse } from '../corpus/song.js';
import type { RhymeModel } from '../rhyme/model.js';
import { eachWrittenWord, foldWord } from '../text/words.js';
import { paint } from './terminal.js';

export interface LabelledVerse {
  readonly lines: Verse;
  readonly labels: readonly (number | null)[];
}

const COLOURS = ['red', 'green', 'blue', 'yellow', 'magenta', 'cyan'] as const;

/** A to Z, and then A2, B2 and so on. */
const letterOf = (label: number): string =>
  String.fromCharCode(65 + (label % 26)) + (label < 26 ? '' : Math.floor(label / 26) + 1);

function withRhymeMarked(line: string, model: RhymeModel, mark: (text: string) => string): string {
  let [last, start] = ['', 0];
  eachWrittenWord(line, (written, at) => {
    [last, start] = [written, at];
  });
  const from = start + Number(last.startsWith("'")) + model.rhymingPart(foldWord(last));
  return line.slice(0, from) + mark(line.slice(from, start + last.length)) + line.slice(start + last.length);
}

/** Each line after its letter, or after "-" if it rhymes with none. Letter and rhyme share a colour. */
export function* schemeLines(verses: readonly LabelledVerse[], model: RhymeModel): Generator<string> {
  for (const [verse, { lines, labels }] of verses.entries()) {
    if (verse > 0) yield '';
    for (const [at, label] of labels.entries()) {
      const mark = (text: string): string => paint(label === null ? 'dim' : COLOURS[label % COLOURS.length], text);
      const isMarked = label !== null && process.stdout.isTTY;
      const letter = mark((label === null ? '-' : letterOf(label)).padEnd(2));
      yield `${letter} ${isMarked ? withRhymeMarked(lines[at], model, mark) : lines[at]}`;
    }
  }
}
