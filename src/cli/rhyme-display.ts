import type { Verse } from '../corpus/song.js';
import { letterOf } from '../rhyme/label-letter.js';
import type { RhymeModel } from '../rhyme/model.js';
import { eachWrittenWord, foldWord } from '../text/words.js';
import { paint } from './terminal.js';

export interface LabelledVerse {
  readonly lines: Verse;
  readonly labels: readonly (number | null)[];
}

const COLOURS = ['yellow', 'cyan', 'magenta', 'green', 'red', 'blue'] as const;

export const colourOf = (label: number): (typeof COLOURS)[number] => COLOURS[label % COLOURS.length];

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
      const mark = (text: string): string => paint(label === null ? 'dim' : colourOf(label), text);
      const isMarked = label !== null && process.stdout.isTTY;
      const letter = mark((label === null ? '-' : letterOf(label)).padEnd(2));
      yield `${letter} ${isMarked ? withRhymeMarked(lines[at], model, mark) : lines[at]}`;
    }
  }
}
