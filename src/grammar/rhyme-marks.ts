// Finds the letters of a verse that rhyme, for the terminal and the page to colour.
import type { RhymeModel } from '../rhyme/model.js';
import { blankAsides } from '../text/asides.js';
import { cleanLine } from '../text/clean-line.js';
import { blankResidue } from '../text/residue.js';
import { isSectionHeader } from '../text/section-header.js';
import { firstContentWord, idOf } from '../text/vocabulary.js';
import { eachWrittenWord, foldWord } from '../text/words.js';
import type { Grammar } from './grammar.js';

/** A stretch of a line. One that rhymes has the label of the line ends that it rhymes with. */
export interface Part {
  readonly text: string;
  readonly label?: number;
  readonly isInner?: boolean;
}

export interface MarkedLine {
  /** A number that lines with rhyming ends share, counted from 0 in order of first use. */
  readonly label: number | null;
  readonly syllables: number;
  readonly parts: Part[];
}

interface Word {
  readonly folded: string;
  readonly start: number;
  readonly end: number;
}

type Line = readonly Word[];

/** How many lines away a rhyme is still heard. */
const END_REACH = 4;
const INNER_REACH = 1;
/** Lone neighbours rhyme from this strength on, even where the scheme's model prefers to keep them apart. */
const AUDIBLE = 0.5;

function locateWords(text: string): Word[] {
  const words: Word[] = [];
  if (isSectionHeader(text)) return words;
  eachWrittenWord(blankAsides(blankResidue(text)), (written, start) =>
    words.push({ folded: foldWord(written), start, end: start + written.length }),
  );
  return words;
}

const endOf = (line: Line): string => line[line.length - 1].folded;

function labelEnds(rhyme: RhymeModel, lines: readonly Line[]): (number | null)[] {
  const labels = rhyme.labelLines(lines.map((line) => line.map(({ folded }) => folded)));
  for (let at = 1; at < lines.length; at++) {
    if (labels[at - 1] !== null && labels[at] !== null) continue;
    if (rhyme.strength(endOf(lines[at - 1]), endOf(lines[at])) < AUDIBLE) continue;
    labels[at] = labels[at - 1] = labels[at - 1] ?? labels[at] ?? -at;
  }
  const order = [...new Set(labels)].filter((label) => label !== null);
  return labels.map((label) => (label === null ? null : order.indexOf(label)));
}

/** Where a word's rhyming syllables start in its line. */
const rimeStart = (rhyme: RhymeModel, text: string, { folded, start, end }: Word): number =>
  Math.min(end - 1, start + Number(text[start] === "'") + rhyme.rhymingPart(folded));

/** How many words at the end of a line have all their vowels, in order, at the end of another. */
function echoedWords(rhyme: RhymeModel, line: Line, other: Line): number {
  const theirs = other.flatMap(({ folded }) => Array.from(rhyme.vowelsOf(folded)));
  const isEchoed = (vowel: number): boolean => vowel >= 0 && vowel === theirs.pop();
  return (
    line.length - 1 - line.findLastIndex(({ folded }) => !Array.from(rhyme.vowelsOf(folded)).reverse().every(isEchoed))
  );
}

/** Splits each line of a verse into parts that rhyme and parts that do not. Headers and asides never rhyme. */
export function markRhymes({ models }: Grammar, verse: readonly string[]): MarkedLine[] {
  const { rhyme, vocabulary } = models;
  const all = verse.map(cleanLine).map((text) => ({ text, words: locateWords(text) }));
  const sung = all.filter(({ words }) => words.length > 0);
  const lines = sung.map(({ words }) => words);
  const labels = labelEnds(rhyme, lines);
  const near = (at: number, reach: number): number[] =>
    Array.from({ length: 2 * reach + 1 }, (_, step) => at - reach + step).filter((other) => (labels[other] ?? -1) >= 0);

  const innerLabel = ({ folded }: Word, at: number): number | null => {
    const id = idOf(vocabulary, folded);
    if (id >= 0 && id < firstContentWord(vocabulary)) return null;
    return labels[near(at, INNER_REACH).find((other) => rhyme.isPerfect(folded, endOf(lines[other]))) ?? -1] ?? null;
  };

  const mark = ({ text, words }: (typeof all)[number], at: number): MarkedLine => {
    const label = labels[at] ?? null;
    const parts: Part[] = [];
    let done = 0;
    const add = (start: number, end: number, rhymes: Omit<Part, 'text'>): void => {
      parts.push({ text: text.slice(done, start) }, { text: text.slice(start, end), ...rhymes });
      done = end;
    };
    const partners = near(at, END_REACH).filter((other) => other !== at && labels[other] === label);
    const echoed = Math.max(1, ...partners.map((other) => echoedWords(rhyme, words, lines[other])));
    const tail = words.slice(label === null ? words.length : -echoed);
    for (const word of words.slice(0, words.length - tail.length)) {
      const inner = innerLabel(word, at);
      if (inner !== null) add(rimeStart(rhyme, text, word), word.end, { label: inner, isInner: true });
    }
    if (label !== null) add(rimeStart(rhyme, text, tail[0]), tail[tail.length - 1].end, { label });
    parts.push({ text: text.slice(done) });
    const syllables = words.reduce((sum, { folded }) => sum + rhyme.syllablesOf(folded), 0);
    return { label, syllables, parts: parts.filter((part) => part.text !== '') };
  };
  return all.map((line) => mark(line, sung.indexOf(line)));
}
