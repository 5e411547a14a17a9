import { TIMES } from './asides.js';
import { isNames } from './credit.js';

/** These head a section even when they stand bare on their line. */
const SECTION = [
  '(?:pre|post)?[- ]?(?:chorus|hook|refrain)|verse|intro|outro|bridge|interlude|stanza|breakdown|coda',
  'middle (?:8|eight)|(?:guitar|piano|sax|drum|bass) solo|pre[- ]?drop|beat switch|vs\\.?(?= ?\\d)',
  'couplet|pont|(?:pré|pre)[- ]?(?:refrain|coro|estribillo|refrão)|estribillo|coro|verso|estrofa|puente|refrão|ponte',
  'strophe|vers|ritornello|strofa|zwrotka|refren|refrein|refräng|куплет|припев|бридж|интро|аутро|проигрыш',
  '副歌|主歌|间奏|サビ|후렴',
].join('|');
/** These are ordinary words too, unless they are numbered, bracketed or end in a colon. */
const VAGUE_SECTION = 'part|canto|break|skit|spoken|solo|drop|tag|vamp|ending|introduction|instrumental|rap|v|ch';

const COUNT = String.raw`#?\d{1,2}[a-c]?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve`;
const NUMBER = String.raw`${COUNT}|[ivx]{1,5}(?! \d)|[a-c]`;
const ORDINAL = String.raw`(?:\d{1,2}(?:st|nd|rd|th|er|e|\.)?|first|second|third|fourth|fifth|last|final|half|double|instrumental|repeat(?: the)?)`;
const NAME = `(?:${ORDINAL} )?(?:${SECTION})(?:[ ._-]?(?:${NUMBER})(?! times)(?: ?[&+] ?\\d)?)?`;
const END = String.raw`(?![\p{L}\p{N}'])`;

const PLAIN = new RegExp(
  String.raw`^([^\p{L}\p{N}"']{0,40})${NAME}(?:(?: ?[/&+,] ?| to )${NAME}){0,3}(?:${END}|(?=x\d))(.*)`,
  'iu',
);
const VAGUE = new RegExp(
  String.raw`^(?:[(*<=#~-]+ ?(?:${VAGUE_SECTION})(?: ?(?:${NUMBER}))?(?::[^)]*)?\W*|(?:${VAGUE_SECTION})(?: ?(?:${NUMBER}))? ?:|(?:part|canto) (?:${NUMBER})\.?|v\d)$`,
  'i',
);
/** With no mark between them, only a number or "by" tells "Verse 2 Ana" from "Chorus Girls". */
const SINGER_LAST = new RegExp(
  `^(?:${SECTION})(?: (?:${COUNT}),? (?:by )?| by |(?: (?:${COUNT}))? (?=f(?:ea)?t))(?:f(?:ea)?t\\.? )?(.+)`,
  'i',
);
const SINGER_FIRST = new RegExp(String.raw`^\(?([^()]+?)(?: [-–—] | \()${NAME}[):]?$`, 'iu');
const MOST_SINGER_WORDS = 4;
const STANZA_NUMBER = /^(?:\d{1,2}|\d{1,3}[.)]|[IVXL]{2,7}\.?|[IVXL]\.)$/;
const REMARK = new RegExp(
  String.raw`\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}|\*[^*]*\*|${TIMES}|^/\d|\bw/.*|\b(?:repeat(?:ed|s)?|again|(?:to|until|till?) (?:fade(?: out)?|end))\b`,
  'gi',
);
const MOST_CHARACTERS = 200;

function namesSinger(line: string): boolean {
  const singer = (SINGER_LAST.exec(line) ?? SINGER_FIRST.exec(line))?.[1];
  return singer !== undefined && singer.split(' ').length <= MOST_SINGER_WORDS && isNames(singer);
}

/** Whether a cleaned line only names a section and its singers, as "Verse Two: Ana" and "**CHORUS** x2" do. */
export function isSectionHeader(line: string): boolean {
  if (line.length > MOST_CHARACTERS) return false;
  if (namesSinger(line)) return true;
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
