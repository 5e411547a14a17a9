import { counted } from '../../core/counted.js';
import type { MarkedLine, Part } from '../../grammar/rhyme-marks.js';
import { letterOf } from '../../rhyme/label-letter.js';
import { type Child, element } from './dom.js';

const COLOURS = 6;

const colourOf = (label: number): string => `rhyme-${label % COLOURS}`;

export const signOf = (label: number | null): string => (label === null ? '·' : letterOf(label));

const partOf = ({ text, label, isInner }: Part): Child =>
  label === undefined ? text : element(isInner ? 'u' : 'mark', colourOf(label), text);

export const wordsOf = ({ parts }: MarkedLine): HTMLElement =>
  Object.assign(element('span', 'words', ...parts.map(partOf)), { dir: 'auto' });

/** The three cells of a line on the paper: its rhyme's letter, its words and its syllables. */
export function cellsOf(line: MarkedLine): HTMLElement[] {
  const { label, syllables } = line;
  const count = element('span', 'count', syllables > 0 ? String(syllables) : '');
  count.title = counted(syllables, 'syllable');
  const letter = element('span', `letter ${label === null ? '' : colourOf(label)}`, syllables > 0 ? signOf(label) : '');
  return [letter, wordsOf(line), count];
}

/** Stands in until the server has marked a line. */
export const unmarked = (text: string): MarkedLine => ({ label: null, syllables: 0, parts: [{ text }] });
