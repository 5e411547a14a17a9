// Links against gold, overall and broken down as in chapter 3 of Ngo Ho's thesis on generative word alignment.
import { type Rows, rowAt } from '../core/rows.js';
import type { EncodedSide } from './encode.js';
import type { GoldLinks } from './gold.js';
import { sourceOf, targetOf } from './links.js';

/** Counts of links, or of whatever a row of the report is about. */
export class Score {
  found = 0;
  /** Of those found, how many the gold allows. */
  allowed = 0;
  sure = 0;
  /** Of the sure ones, how many were found. */
  recalled = 0;

  get precision(): number {
    return this.allowed / this.found;
  }

  get recall(): number {
    return this.recalled / this.sure;
  }

  get f(): number {
    return this.allowed === 0 && this.found + this.sure > 0 ? 0 : 2 / (1 / this.precision + 1 / this.recall);
  }

  /** The alignment error rate of Och and Ney. */
  get aer(): number {
    return 1 - (this.allowed + this.recalled) / (this.found + this.sure);
  }
}

/** Each section's rows. Every row counts links, except that the unaligned ones count words. */
export const SECTIONS = {
  Links: ['all'],
  'Rare words': ['source word seen once', 'target word seen once'],
  'Unaligned words': ['unaligned source', 'unaligned target'],
  'Link types': ['one-to-one', 'one-to-many', 'many-to-one', 'many-to-many'],
  'Jump widths': ['-5 or less', '-4 to -1', '0', '+1', '+2 to +4', '+5 or more'],
  'Source length': ['1 to 10', '11 to 20', '21 to 30', '31 to 50', 'over 50'],
} as const;

export type RowName = (typeof SECTIONS)[keyof typeof SECTIONS][number];
export type Scores = Record<RowName, Score>;

const HIGHEST_JUMPS = [-5, -1, 0, 1, 4, Infinity];
const HIGHEST_LENGTHS = [10, 20, 30, 50, Infinity];

/** By side and position, the positions that a word is linked to, ascending. */
function partnersOf(links: ReadonlySet<number>, sentences: readonly Int32Array[]): number[][][] {
  const [ofSource, ofTarget] = sentences.map((words) => Array.from(words, (): number[] => []));
  for (const link of Int32Array.from(links).sort()) {
    ofSource[sourceOf(link)].push(targetOf(link));
    ofTarget[targetOf(link)].push(sourceOf(link));
  }
  return [ofSource, ofTarget];
}

/** By source position, how far the word's median partner lies beyond that of the linked word before it. */
function jumpsOf(partners: readonly number[][]): number[] {
  let previous = -1;
  return partners.map((targets) => {
    const median = targets[(targets.length - 1) >> 1] ?? previous;
    const jump = median - previous;
    previous = median;
    return jump;
  });
}

/** Tells the rows that a link belongs to, judging its type and jump by the links around it in `links`. */
function rowFinder(
  links: ReadonlySet<number>,
  sides: readonly EncodedSide[],
  pair: number,
): (link: number) => RowName[] {
  const sentences = sides.map(({ rows }) => rowAt(rows, pair));
  const [ofSource, ofTarget] = partnersOf(links, sentences);
  const jumps = jumpsOf(ofSource);
  const length = SECTIONS['Source length'][HIGHEST_LENGTHS.findIndex((most) => sentences[0].length <= most)];
  return (link) => {
    const [i, j] = [sourceOf(link), targetOf(link)];
    const isRare = (side: number): boolean => sides[side].vocabulary.counts[sentences[side][side === 0 ? i : j]] === 1;
    return [
      'all',
      length,
      SECTIONS['Link types'][Number(ofSource[i].length > 1) + 2 * Number(ofTarget[j].length > 1)],
      SECTIONS['Jump widths'][HIGHEST_JUMPS.findIndex((most) => jumps[i] <= most)],
      ...SECTIONS['Rare words'].filter((_, side) => isRare(side)),
    ];
  };
}

export function scoreLinks(links: Rows, gold: readonly GoldLinks[], sides: readonly EncodedSide[]): Scores {
  const names = Object.values(SECTIONS).flat();
  const scores = Object.fromEntries(names.map((name) => [name, new Score()])) as Scores;
  const countFound = (row: RowName, isAllowed: boolean): void => {
    scores[row].found++;
    if (isAllowed) scores[row].allowed++;
  };
  const countSure = (row: RowName, isFound: boolean): void => {
    scores[row].sure++;
    if (isFound) scores[row].recalled++;
  };
  gold.forEach(({ sure, possible }, pair) => {
    const found = new Set(rowAt(links, pair));
    const [rowsOfFound, rowsOfSure] = [found, sure].map((set) => rowFinder(set, sides, pair));
    for (const link of found) for (const row of rowsOfFound(link)) countFound(row, possible.has(link));
    for (const link of sure) for (const row of rowsOfSure(link)) countSure(row, found.has(link));

    // A word may be left unaligned if it has no sure link, and must be if it has no possible one.
    const sentences = sides.map(({ rows }) => rowAt(rows, pair));
    const [inFound, inSure, inPossible] = [found, sure, possible].map((set) => partnersOf(set, sentences));
    SECTIONS['Unaligned words'].forEach((row, side) => {
      inFound[side].forEach((partners, word) => {
        if (partners.length === 0) countFound(row, inSure[side][word].length === 0);
        if (inPossible[side][word].length === 0) countSure(row, partners.length === 0);
      });
    });
  });
  return scores;
}
