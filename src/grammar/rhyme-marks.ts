// Finds the letters of a verse that rhyme, for the terminal and the page to colour.
import { vowelGroups } from '../rhyme/letters.js';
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
    words.push({ folded: foldWord(written), start: start + Number(written[0] === "'"), end: start + written.length }),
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

/** How many vowel sounds two lines share at their ends. */
function sharedVowels(rhyme: RhymeModel, a: Line, b: Line): number {
  const [ours, theirs] = [a, b].map((line) =>
    line.flatMap(({ folded }) => Array.from(rhyme.vowelsOf(folded))).reverse(),
  );
  const differs = ours.findIndex((vowel, at) => vowel < 0 || vowel !== theirs[at]);
  return differs < 0 ? ours.length : differs;
}

/** Where the last `syllables` of some words start, or the last word's rhyming part if that is longer. */
function rhymeStart({ models: { rhyme }, tables }: Grammar, words: Line, syllables: number): number {
  const within = ({ start, end }: Word, offset: number): number => Math.min(end - 1, start + offset);
  const rime = within(words[words.length - 1], rhyme.rhymingPart(endOf(words)));
  let left = syllables;
  for (const word of syllables > 1 ? words.toReversed() : []) {
    left -= rhyme.syllablesOf(word.folded);
    if (left > 0) continue;
    return Math.min(
      rime,
      within(word, vowelGroups(word.folded, tables.rhyme.script.vowelLetters)[Math.abs(left)]?.[0] ?? 0),
    );
  }
  return rime;
}

/** Splits each line of a verse into parts that rhyme and parts that do not. Headers and asides never rhyme. */
export function markRhymes(grammar: Grammar, verse: readonly string[]): MarkedLine[] {
  const { rhyme, vocabulary } = grammar.models;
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
    const shared = Math.max(...partners.map((other) => sharedVowels(rhyme, words, lines[other])));
    const tailStart = label === null ? text.length : rhymeStart(grammar, words, shared);
    for (const word of words.filter(({ end }) => end <= tailStart)) {
      const inner = innerLabel(word, at);
      if (inner !== null) add(rhymeStart(grammar, [word], 1), word.end, { label: inner, isInner: true });
    }
    if (label !== null) add(tailStart, words[words.length - 1].end, { label });
    parts.push({ text: text.slice(done) });
    const syllables = words.reduce((sum, { folded }) => sum + rhyme.syllablesOf(folded), 0);
    return { label, syllables, parts: parts.filter((part) => part.text !== '') };
  };
  return all.map((line) => mark(line, sung.indexOf(line)));
}
