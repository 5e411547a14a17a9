// What lyric sites and transcribers leave on the same line as lyrics.
import { blank } from './asides.js';

/** Genius runs its page header into the first line: "3 ContributorsTranslations...Title Lyrics". */
export const PAGE_HEADER =
  /^\s*(?:\d+ Contributors?|Translations(?=\p{Lu}))(?:.*?Lyrics(?:.*Read More)?|\s*$)|^.{1,150}? Lyrics(?=\[|\p{Lu})/u;

const TICKETS = /See (?:(?!See ).){1,80} LiveGet tickets as low as \p{Sc}\d+/u;
const ADVERT = /(?<=^[\s\0]{0,9}|\0)You might also like(?=$|[^\s,.!?\p{Ll}]| \[)/u;
/** Glued to the last word or to a count, or alone on its line. */
const PAGE_FOOTER =
  /(?:(?<=\S)You might also like)?(?:(?:(?<!\d)\d{1,4}(?:(?:\.\d)?K)?|^\d{1,4} |(?<=[^\s"'(])|^)Embed(?:Share URLCopyEmbedCopy)?|(?<=[^\s"'(])You might also like)\s*$/;

const DOT = String.raw`(?:\.| ?[[({]dot[\])}] ?)`;
const ADDRESS = new RegExp(
  [
    String.raw`(?<![\w.+-])[\w.+-]{1,64}(?:@| @ | ?[[({]at[\])}] ?)[\w-]{1,63}(?:${DOT}[\w-]{1,63}){0,4}${DOT}[a-z]{2,24}\b`,
    // Spelled out in words, an address is sung too, but not on its own or after a label.
    String.raw`(?<=^|: | - |\bby |[(<])[\w.+-]{1,64} at [\w-]{1,63}(?: dot |\.)(?:com|net|org|edu)\b`,
    String.raw`\b(?:https?://|www\.)\S+`,
  ].join('|'),
  'gi',
);

const MAY_BE_ADDRESS = /@|at[\])}]|www|http|(?:dot |\.)(?:com|net|org|edu)/i;
const MAY_BE_RESIDUE = /Embed|Contributor|Lyrics|Translations|You might|Get tickets/;

/** Whether the line holds an e-mail or web address. */
export const hasAddress = (line: string): boolean => MAY_BE_ADDRESS.test(line) && line.search(ADDRESS) >= 0;

/** The line as written, with `GONE` in place of each character of residue. */
export function blankResidue(line: string): string {
  const rest = hasAddress(line) ? line.replace(ADDRESS, blank) : line;
  if (!MAY_BE_RESIDUE.test(rest)) return rest;
  return rest.replace(PAGE_FOOTER, blank).replace(PAGE_HEADER, blank).replace(TICKETS, blank).replace(ADVERT, blank);
}

/** A line of its own that a lyric site added. */
export const SITE_LINE = new RegExp(
  `^(?:${[
    String.raw`\W*advertisements?\W*|sponsored(?: content| links)?|submit corrections?|read more|translations`,
    'report a problem|add to (?:playlist|favou?rites)|back to (?:top|index)|song discussions is protected .*',
    String.raw`(?:(?:more )?lyrics (?:\w+ )?(?:from|at|on) |(?:taken|downloaded) from |visit )?[\w.-]+\.(?:com|net|org)(?: for more.*)?`,
    String.raw`.*\.php on line \d+|the requested url .* was not found on this server.?`,
    String.raw`get tickets as low as [$£€]\d+|see (?!(?:me|us|you|him|her|them|it|how|the|my) ).{1,40} live`,
    String.raw`\d+(?:\.\d)?k? (?:views|viewers)|\(\d{10,}\)`,
    String.raw`\W*this lyrics is not for commercial use\W*`,
    'lyrics (?:powered|provided|licensed) by .*',
    'how to format lyrics:?|back to the previous page|sign up and drop knowledge.*',
  ].join('|')})$`,
  'i',
);

/** Stands where a song has no words, or none yet. */
export const PLACEHOLDER = new RegExp(
  `^\\W*(?:${[
    '(?:this (?:song|track) is (?:an )?)?instrumental(?: (?:break|track|version|only|solo))?',
    'no lyrics(?: (?:available|found|yet))?|lyrics (?:not available|coming soon)|n/a',
    '(?:full )?lyrics (?:for this song )?(?:have yet to be|will be) (?:released|transcribed|available).*',
    "we (?:are not licensed to display|haven't|do not have) (?:the )?(?:full )?lyrics.*",
    'unfortunately, we are not licensed to display.*',
    '.{0,20}纯音乐.{0,10}',
  ].join('|')})\\W*$`,
  'i',
);
