// Tells the lyric lines of a song from all else, for corpora and for documents alike.
import { blank, blankAsides, closeGaps, hasWords, styleOf, TIMES } from '../text/asides.js';
import { cleanLine } from '../text/clean-line.js';
import { isCredit, type Standing } from '../text/credit.js';
import { asOrdinaryLine } from '../text/ordinary-line.js';
import { blankResidue, hasAddress, PAGE_HEADER, PLACEHOLDER, SITE_LINE } from '../text/residue.js';
import { isSectionHeader, SECTION_LABEL, TRAILING_SECTION } from '../text/section-header.js';
import { VERSE_END } from './layout.js';
import { endsBlock, isChordLine, isRemark, isSpeaker, isTitle, SPEAKER, siteLinesAt } from './line-context.js';

export type DropReason =
  | 'titles'
  | "transcribers' remarks"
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

const REPEAT_LINE = new RegExp(
  String.raw`^\W*(?:repeat(?: (?:all|above|\d|w/.*|(?:to|until|till?) (?:fade|end)))?(?: ${TIMES})?|${TIMES})\W*$`,
  'i',
);
const IN_BRACKETS = /^\[[^[\]]*\p{L}{2}/u;
const SOUND = /^\[(?:\*|laugh|cough|scratch|gun|inaudible|unintelligible|applause|repeat)/i;
const LINE_NUMBER = /^\s*\d{1,3}[.)](?=\s+\p{L})/u;
const BULLET = /^\s*[*•](?= )/;

function wholeLineReason(
  line: string,
  lines: readonly string[],
  at: number,
  standing: Standing,
): DropReason | undefined {
  if (PLACEHOLDER.test(line)) return 'instrumental placeholders';
  if (REPEAT_LINE.test(line)) return 'repeat marks';
  if (isSectionHeader(line)) return 'section headers';
  if (isCredit(line, standing)) return 'credits and addresses';
  if (SITE_LINE.test(line)) return 'lines of site residue';
  if (isChordLine(line, lines, at)) return 'lines of chords';
  if (!hasWords(line)) return undefined;
  if (isRemark(lines, at)) return "transcribers' remarks";
  return standing === 'above' && isTitle(line, lines, at) ? 'titles' : undefined;
}

function wordlessReason(line: string, residue: string): DropReason {
  if (!hasWords(line)) return hasWords(residue) ? 'lines of site residue' : 'lines without words';
  const isHeader = (IN_BRACKETS.test(line) && !SOUND.test(line)) || SPEAKER.test(line) || SECTION_LABEL.test(line);
  return isHeader ? 'section headers' : 'ad-libs and directions';
}

/** Goes through the lines of a song or a file, and tells the listener what each is. */
export function judgeLines(lines: readonly string[], listener: LineListener): void {
  let [isAboveLyrics, lastLyric] = [true, -1];
  const style = styleOf(lines);

  const standingOf = (at: number): Standing => {
    if (isAboveLyrics) return 'above';
    return lastLyric < at - 1 && endsBlock(lines, at) ? 'apart' : 'within';
  };

  const addLyric = (at: number, cleaned: string, blanked: string): void => {
    listener.lyric(at, cleaned, blanked);
    isAboveLyrics = false;
    lastLyric = at;
  };

  const withoutLabel = (line: string, at: number): string =>
    line
      .replace(LINE_NUMBER, blank)
      .replace(BULLET, blank)
      .replace(SECTION_LABEL, blank)
      .replace(SPEAKER, (label, name: string) => {
        if (style === 'printed' && /\p{Ll}/u.test(name)) return label;
        return label === line.trimEnd() || isSpeaker(name, lines, at) ? blank(label) : label;
      });

  const judge = (written: string, at: number): void => {
    const withoutResidue = blankResidue(written);
    const line = cleanLine(withoutResidue);
    let reason: DropReason | undefined = hasAddress(written)
      ? 'credits and addresses'
      : wholeLineReason(line, lines, at, standingOf(at));
    if (!reason) {
      const blanked = blankAsides(withoutLabel(withoutResidue, at), style);
      const cleaned = closeGaps(blanked);
      if (hasWords(cleaned)) {
        if (SECTION_LABEL.test(line)) listener.verseEnd?.();
        addLyric(at, cleaned, blanked);
        if (TRAILING_SECTION.test(line)) listener.verseEnd?.();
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
    if (ordinary) addLyric(at, ordinary, line);
    else if (line === VERSE_END) listener.verseEnd?.();
    else if (line === '' || cleanLine(line) === '') listener.blankLine?.();
    else {
      if (PAGE_HEADER.test(line) || (line.startsWith('Artist:') && isCredit(line, standingOf(at)))) {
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
