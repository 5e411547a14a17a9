// Tells the lyric lines of a song from all else, for corpora and for documents alike.
import { blank, blankAsides, CHORD, closeGaps, hasWords, styleOf, TIMES } from '../text/asides.js';
import { cleanLine } from '../text/clean-line.js';
import { isCredit, isNames } from '../text/credit.js';
import { asOrdinaryLine } from '../text/ordinary-line.js';
import { blankResidue, hasAddress, PAGE_HEADER, PLACEHOLDER, SITE_LINE } from '../text/residue.js';
import { isSectionHeader, SECTION_LABEL, TRAILING_SECTION } from '../text/section-header.js';
import { VERSE_END } from './layout.js';

export type DropReason =
  | 'section headers'
  | 'credits and addresses'
  | 'lines of site residue'
  | 'instrumental placeholders'
  | 'ad-libs and directions'
  | 'repeat marks'
  | 'lines of chords'
  | 'lines without words';

export interface LineListener {
  /** `blanked` is the line as written, with GONE for each character that `cleaned` lacks. */
  lyric(at: number, cleaned: string, blanked: string): void;
  dropped?(at: number, reason: DropReason): void;
  blankLine?(): void;
  verseEnd?(): void;
  /** The head of a page, which in a file of several songs ends the one before. */
  songStart?(): void;
}

const CHORD_LINE = new RegExp(
  String.raw`^(?:\|+ ?)?${CHORD}(?:[ |]+${CHORD})+[ |]*$|^[A-G][#b]?(?:m?7|maj7|sus\d)$|^[eBGDAE]\|.*--`,
);
const REPEAT_LINE = new RegExp(
  String.raw`^\W*(?:repeat(?: (?:all|above|\d|w/.*|(?:to|until|till?) (?:fade|end)))?(?: ${TIMES})?|${TIMES})\W*$`,
  'i',
);
const IN_BRACKETS = /^\[[^[\]]*\p{L}{2}/u;
const SOUND = /^\[(?:\*|laugh|cough|scratch|gun|inaudible|unintelligible|applause|repeat)/i;
const SPEAKER = /^\s*(\p{Lu}[\p{L}\d.'$-]{0,15}(?: [\p{Lu}&][\p{L}\d.'$-]{0,15}){0,2}) ?:(?=\s|$)/u;
const SPEAKER_REACH = 50;
const SUGGESTIONS = 6;
const MOST_STORY_LINES = 12;

/** Whether a name labels another line nearby too, as in "Ana: Pass the mic". A lone "Behold: the day" is a lyric. */
function isSpeaker(name: string, lines: readonly string[], at: number): boolean {
  const nearby = lines.slice(Math.max(0, at - SPEAKER_REACH), at + SPEAKER_REACH);
  return nearby.filter((line) => line.startsWith(name) && SPEAKER.exec(line)?.[1] === name).length > 1;
}

/** Where the story of a song, which the site runs on from its page header, ends. */
function storyEnd(lines: readonly string[], at: number): number {
  const next = lines.slice(at, at + MOST_STORY_LINES);
  const readMore = next.findIndex((line) => /Read More\s*(?:\[.*)?$/.test(line));
  if (readMore >= 0) return readMore;
  const following = next.slice(1).find((line) => line.trim()) ?? '';
  return TRAILING_SECTION.test(next[0]) || (following.startsWith('[') && isSectionHeader(following)) ? 0 : -1;
}

/** How many lines from this one on the site added: the story of the song, or other songs and their artists. */
function siteLinesAt(lines: readonly string[], at: number): number {
  if (PAGE_HEADER.test(lines[at])) return storyEnd(lines, at) + 1;
  if (lines[at].trim() !== 'You might also like') return 0;
  const next = lines.slice(at + 1, at + 1 + SUGGESTIONS);
  const areSuggestions = next.length === SUGGESTIONS && next.every((line) => /^[^[]/.test(line) && isNames(line));
  return areSuggestions ? 1 + SUGGESTIONS : 0;
}

function wholeLineReason(line: string, isAboveLyrics: boolean): DropReason | undefined {
  if (PLACEHOLDER.test(line)) return 'instrumental placeholders';
  if (REPEAT_LINE.test(line)) return 'repeat marks';
  if (isSectionHeader(line)) return 'section headers';
  if (isCredit(line, isAboveLyrics)) return 'credits and addresses';
  const isPageTitle = isAboveLyrics && /\S (?:Lyrics|LYRICS)$/.test(line);
  if (SITE_LINE.test(line) || isPageTitle) return 'lines of site residue';
  return CHORD_LINE.test(line) ? 'lines of chords' : undefined;
}

function wordlessReason(line: string, residue: string): DropReason {
  if (!hasWords(line)) return hasWords(residue) ? 'lines of site residue' : 'lines without words';
  const isHeader = (IN_BRACKETS.test(line) && !SOUND.test(line)) || SPEAKER.test(line) || SECTION_LABEL.test(line);
  return isHeader ? 'section headers' : 'ad-libs and directions';
}

/** Goes through the lines of a song or a file, and tells the listener what each is. */
export function judgeLines(lines: readonly string[], listener: LineListener): void {
  let isAboveLyrics = true;
  const style = styleOf(lines);

  const withoutLabel = (line: string, at: number): string =>
    line.replace(SECTION_LABEL, blank).replace(SPEAKER, (label, name: string) => {
      if (style === 'printed' && /\p{Ll}/u.test(name)) return label;
      return label === line.trimEnd() || isSpeaker(name, lines, at) ? blank(label) : label;
    });

  const judge = (written: string, at: number): void => {
    const withoutResidue = blankResidue(written);
    const line = cleanLine(withoutResidue);
    let reason: DropReason | undefined = hasAddress(written)
      ? 'credits and addresses'
      : wholeLineReason(line, isAboveLyrics);
    if (!reason) {
      const blanked = blankAsides(withoutLabel(withoutResidue, at), style);
      const cleaned = closeGaps(blanked);
      if (hasWords(cleaned)) {
        if (SECTION_LABEL.test(line)) listener.verseEnd?.();
        listener.lyric(at, cleaned, blanked);
        if (TRAILING_SECTION.test(line)) listener.verseEnd?.();
        isAboveLyrics = false;
        return;
      }
      reason = wordlessReason(line, written);
    }
    listener.dropped?.(at, reason);
    const isRule = reason === 'lines without words' && /^(?:[-=*_~#♪] ?)+$/.test(line);
    if (reason === 'section headers' || reason === 'instrumental placeholders' || isRule) listener.verseEnd?.();
  };

  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    const ordinary = !isAboveLyrics && asOrdinaryLine(line);
    if (ordinary) listener.lyric(at, ordinary, line);
    else if (line === VERSE_END) listener.verseEnd?.();
    else if (line === '' || cleanLine(line) === '') listener.blankLine?.();
    else {
      if (PAGE_HEADER.test(line) || line.startsWith('Artist:')) {
        listener.songStart?.();
        isAboveLyrics = true;
      }
      const end = at + siteLinesAt(lines, at);
      if (end === at) judge(line, at);
      for (let added = at; added < end; added++) listener.dropped?.(added, 'lines of site residue');
      at = Math.max(at, end - 1);
    }
  }
}
