import { cleanLine } from '../text/clean-line.js';
import { judgeLines } from './judge-lines.js';
import type { Song, Verse } from './song.js';
import type { Tally } from './tally.js';

/** A song as a format's reader finds it, before cleaning. */
export interface Draft extends Omit<Song, 'verses'> {
  readonly lines: readonly string[];
}

const SURE_GAP = 2 ** 29;
const SPACING_SAMPLE = 20_000;
/** In a double-spaced text, fewer than this share of the lines follow the one before directly. */
const MOST_CLOSE_SHARE = 0.2;

/** How many blank lines stand between the lines of one verse: none, unless the text is double-spaced. */
function lineSpacing(gaps: readonly number[]): number {
  const counts = new Map<number, number>();
  let total = 0;
  for (const gap of gaps.slice(0, SPACING_SAMPLE)) {
    if (gap === SURE_GAP) continue;
    counts.set(gap, (counts.get(gap) ?? 0) + 1);
    total++;
  }
  return (
    [...counts.keys()].sort((a, b) => a - b).find((gap) => (counts.get(gap) ?? 0) >= MOST_CLOSE_SHARE * total) ?? 0
  );
}

/** `gaps` has the number of blank lines above each line. */
function splitVerses(lines: readonly string[], gaps: readonly number[], spacing: number): Verse[] {
  const verses: Verse[] = [];
  let start = 0;
  for (let at = 1; at <= lines.length; at++) {
    if (at < lines.length && gaps[at] <= spacing) continue;
    verses.push(lines.slice(start, at));
    start = at;
  }
  return verses;
}

/** Keeps every line and verse where it is. */
export function verbatimSong({ lines: written, ...about }: Draft): Song[] {
  const verses: string[][] = [[]];
  for (const line of written.map(cleanLine)) {
    if (line) verses[verses.length - 1].push(line);
    else if (verses[verses.length - 1].length > 0) verses.push([]);
  }
  return verses[0].length > 0 ? [{ ...about, verses: verses.filter((verse) => verse.length > 0) }] : [];
}

/** Gives no song if nothing is left, and several if pages were pasted one after another. */
export function cleanSong({ lines: written, ...about }: Draft, tally: Tally): Song[] {
  const songs: Song[] = [];
  let [lines, gaps]: [string[], number[]] = [[], []];
  let credits: { artist?: string; title?: string } = {};
  // A dropped line parts two runs of blank lines, and they do not add up.
  let [gap, blanks] = [SURE_GAP, 0];

  const endSong = (): void => {
    if (lines.length === 0) return;
    const source = songs.length > 0 ? `${about.source}, song ${songs.length + 1}` : about.source;
    const { artist = credits.artist, title = credits.title } = about;
    songs.push({ source, artist, title, verses: splitVerses(lines, gaps, lineSpacing(gaps)) });
    [lines, gaps, credits, gap] = [[], [], {}, SURE_GAP];
  };

  judgeLines(written, {
    lyric: (at, cleaned, blanked) => {
      lines.push(cleaned);
      gaps.push(gap);
      gap = blanks = 0;
      if (blanked !== written[at]) tally.trimmed(written[at]);
    },
    dropped: (at, reason) => {
      tally.dropped(reason, written[at]);
      blanks = 0;
      const [, label, value] = /^(Artist|Song|Title):(.+)/.exec(written[at]) ?? [];
      if (label) credits[label === 'Artist' ? 'artist' : 'title'] ??= cleanLine(value);
    },
    blankLine: () => {
      gap = Math.max(gap, ++blanks);
    },
    verseEnd: () => {
      gap = SURE_GAP;
    },
    songStart: endSong,
  });
  endSong();
  return songs;
}
