import { TIMES } from './asides.js';
import { isNames } from './credit.js';

/** These head a section even when they stand bare on their line. */
const SECTION = [
  '(?:pre|post)?[- ]?(?:chorus|hook|refrain)|verse|intro|outro|bridge|interlude|stanza|breakdown|coda',
  'couplet|pont|(?:pré|pre)[- ]?(?:refrain|coro|estribillo|refrão)|estribillo|coro|verso|estrofa|puente|refrão|ponte',
  'strophe|vers|ritornello|strofa|zwrotka|refren|refrein|refräng|куплет|припев|бридж|интро|аутро|проигрыш',
  '副歌|主歌|间奏|サビ|후렴',
].join('|');
/** These are ordinary words too, unless they are numbered, bracketed or end in a colon. */
const VAGUE_SECTION =
  'part|canto|break|skit|spoken|(?:guitar |piano |sax )?solo|drop|tag|vamp|ending|introduction|instrumental|rap|v|ch';

const NUMBER = String.raw`#?\d{1,2}[a-c]?|[ivx]{1,5}|one|two|three|four|five|six|seven|eight|nine|ten|[a-c]`;
const ORDINAL = String.raw`(?:\d{1,2}(?:st|nd|rd|th|er|e|\.)?|first|second|third|fourth|fifth|last|final|repeat(?: the)?)`;
const NAME = `(?:${ORDINAL} )?(?:${SECTION})(?:[ .-]?(?:${NUMBER})(?! times))?`;
const END = String.raw`(?![\p{L}\p{N}'])`;

const PLAIN = new RegExp(
  String.raw`^([^\p{L}\p{N}"']{0,40})${NAME}(?: ?[/&+] ?${NAME}){0,3}(?:${END}|(?=x\d))(.*)`,
  'iu',
);
const VAGUE = new RegExp(
  String.raw`^(?:[(*<=#~-]+ ?(?:${VAGUE_SECTION})(?: ?(?:${NUMBER}))?(?::[^)]*)?\W*|(?:${VAGUE_SECTION})(?: ?(?:${NUMBER}))? ?:|(?:part|canto) (?:${NUMBER})\.?|v\d)$`,
  'i',
);
const STANZA_NUMBER = /^(?:\d{1,2}|\d{1,3}[.)]|[IVXL]{2,7}\.?|[IVXL]\.)$/;
const REMARK = new RegExp(
  String.raw`\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}|\*[^*]*\*|${TIMES}|^/\d|\bw/.*|\b(?:repeat(?:ed|s)?|again|(?:to|until|till?) (?:fade|end))\b`,
  'gi',
);
const MOST_CHARACTERS = 200;

/** Whether a cleaned line only names a section and its singers, as "Verse Two: Ana" and "**CHORUS** x2" do. */
export function isSectionHeader(line: string): boolean {
  if (line.length > MOST_CHARACTERS) return false;
  const [, opening, rest] = PLAIN.exec(line) ?? [];
  if (rest === undefined) return VAGUE.test(line) || STANZA_NUMBER.test(line);
  const tail = rest.replace(REMARK, '').trim();
  if (!/[\p{L}\p{N}!?,]/u.test(tail)) return true;
  if (/^[:：]/.test(tail)) return tail.split(' ').length <= 3 || isNames(tail) || /[([{]/.test(opening);
  return (/^[-–—)\]]/.test(tail) && isNames(tail)) || (opening.includes('[') && tail.endsWith(']'));
}

/** A header that shares its line with lyrics, as in "Chorus: We ride all night". */
export const SECTION_LABEL = new RegExp(
  String.raw`^\s*(?:${NAME}(?: ?[:：]| --)|\(${NAME}\)|(?=\[${NAME}${END}))`,
  'iu',
);
export const TRAILING_SECTION = new RegExp(String.raw`\[${NAME}${END}[^[\]]{0,100}\]\s*$`, 'iu');
