// What a line is, where only the lines around it can tell.
import { CHORD } from '../text/asides.js';
import { cleanLine } from '../text/clean-line.js';
import { isNames } from '../text/credit.js';
import { PAGE_HEADER } from '../text/residue.js';
import { isSectionHeader, TRAILING_SECTION } from '../text/section-header.js';

type Lines = readonly string[];

const CHORDS = new RegExp(String.raw`^(?:\|+ ?)?(?:${CHORD}|N\.C\.)(?:[ |]+(?:${CHORD}|N\.C\.))*[ |]*$`);
/** Several chords, or one that is no word. */
const SURE_CHORDS = /[ |]\S|\d|N\.C/;
const TAB = /^[eBGDAE]\|.*--/;
const STARRED = /^\s*\*\d? /;
const UNDERLINE = /^\s*(?:={3,}|-{3,})\s*$/;
const MOST_TITLE_WORDS = 10;
const MOST_TRANSLATIONS = 40;
export const SPEAKER = /^\s*(\p{Lu}[\p{L}\d.'$-]{0,15}(?: [\p{Lu}&][\p{L}\d.'$-]{0,15}){0,2}) ?:(?=\s|$)/u;
const REACH = 50;
const SUGGESTIONS = 6;
const MOST_STORY_LINES = 12;

const around = (lines: Lines, at: number): Lines => lines.slice(Math.max(0, at - REACH), at + REACH);

const isBlank = (line = ''): boolean => line.trim() === '';

/** Whether a name labels another line nearby too, as in "Ana: Pass the mic". A lone "Behold: the day" is a lyric. */
export function isSpeaker(name: string, lines: Lines, at: number): boolean {
  return around(lines, at).filter((line) => line.startsWith(name) && SPEAKER.exec(line)?.[1] === name).length > 1;
}

/** Where the story of a song, which the site runs on from its page header, ends. */
function storyEnd(lines: Lines, at: number): number {
  const next = lines.slice(at, at + MOST_STORY_LINES);
  const readMore = next.findIndex((line) => /Read More\s*(?:\[.*)?$/.test(line));
  if (readMore >= 0) return readMore;
  const following = next.slice(1).find((line) => line.trim()) ?? '';
  return TRAILING_SECTION.test(next[0]) || (following.startsWith('[') && isSectionHeader(following)) ? 0 : -1;
}

/** Copied from a browser, a page header has a line for each translation before the title. */
function pageTitleAt(lines: Lines, at: number): number {
  const next = lines.slice(at, at + MOST_TRANSLATIONS);
  const title = next.findIndex((line) => / Lyrics\s*$/.test(line));
  return title > 0 && next.slice(1, title).every(isNames) ? title : 0;
}

/** How many lines from this one on the site added: the story of the song, or other songs and their artists. */
export function siteLinesAt(lines: Lines, at: number): number {
  if (PAGE_HEADER.test(lines[at])) {
    const title = pageTitleAt(lines, at);
    const end = storyEnd(lines, at + title);
    return title + (title > 0 ? Math.max(0, end) : end) + 1;
  }
  if (lines[at].trim() !== 'You might also like') return 0;
  const next = lines.slice(at + 1, at + 1 + SUGGESTIONS);
  const areSuggestions = next.length === SUGGESTIONS && next.every((line) => /^[^[]/.test(line) && isNames(line));
  return areSuggestions ? 1 + SUGGESTIONS : 0;
}

/** Whether the line below is blank, or looks like one more credit. */
export const endsBlock = (lines: Lines, at: number): boolean => isBlank(lines[at + 1]) || /:| by /i.test(lines[at + 1]);

/** A lone "G" or "Em" is a chord only where chords and lyrics take turns. */
export function isChordLine(line: string, lines: Lines, at: number): boolean {
  if (!CHORDS.test(line)) return TAB.test(line);
  const hasChords = (offset: number): boolean => CHORDS.test(cleanLine(lines[at + offset] ?? ''));
  return SURE_CHORDS.test(line) || (!hasChords(1) && !hasChords(-1) && (hasChords(2) || hasChords(-2)));
}

/** Transcribers start a remark with a star. Where many lines have one, it is a bullet. */
export function isRemark(lines: Lines, at: number): boolean {
  if (!STARRED.test(lines[at])) return false;
  const written = around(lines, at).filter((line) => !isBlank(line));
  return written.filter((line) => STARRED.test(line)).length <= written.length / 2;
}

/** Whether a line above the lyrics is a title or a byline: it is capitalised, unlike them, and set off from them. */
export function isTitle(line: string, lines: Lines, at: number): boolean {
  if (/\S (?:Lyrics|LYRICS)$|^".*" lyrics$/.test(line)) return true;
  const words = line.replace(/^by /, '');
  if (line.split(' ').length > MOST_TITLE_WORDS || /[,;:!.…]$|^[[({]/.test(line) || !isNames(words)) return false;
  const below = lines.slice(at + 1, at + REACH);
  if (below.every((next) => isBlank(next) || isNames(next))) return false;
  if (words !== line || /\S [-–—] \S|^".*"$/.test(line) || UNDERLINE.test(below[0])) return true;
  if (/^\s*[Bb]y \p{Lu}/u.test(below[0]) && isNames(below[0].trim().slice(3))) return true;
  const [first, second] = below.flatMap((next, offset) => (isBlank(next) ? [] : [offset]));
  return first > second - first - 1;
}
