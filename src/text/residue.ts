// What lyric sites and transcribers leave on the same line as lyrics.
import { blank } from './asides.js';

/** Genius runs its page header into the first line: "3 ContributorsTranslations...Title Lyrics". */
export const PAGE_HEADER =
  /^\s*(?:\d+ Contributors?|Translations(?=\p{Lu}))(?:.*?Lyrics(?:.*Read More)?|\s*$)|^.{1,150}? Lyrics(?=\[|\p{Lu})/u;

const ADVERT = /^\s*(?:See .{1,80} LiveGet tickets as low as \$\d+|You might also like(?=$|[^\s,.!?\p{Ll}]| \[))+/u;
/** Glued to the last word or to a count, or alone on its line. */
const PAGE_FOOTER =
  /(?:(?<=\S)You might also like)?(?:(?:(?<!\d)\d{1,4}(?:\.\dK)?|(?<=[^\s"'(])|^)Embed(?:Share URLCopyEmbedCopy)?|(?<=[^\s"'(])You might also like)\s*$/;

const ADDRESS =
  /(?<![\w.+-])[\w.+-]{1,64}(?:@| ?[[(]at[\])] ?)[\w-]{1,63}(?:\.[\w-]{1,63}){0,4}\.[a-z]{2,24}\b|\b(?:https?:\/\/|www\.)\S+/gi;

const MAY_BE_ADDRESS = /@|at[\])]|www|http/i;
const MAY_BE_RESIDUE = /Embed|Contributor|Lyrics|Translations|You might|Get tickets/;

/** Whether the line holds an e-mail or web address. */
export const hasAddress = (line: string): boolean => MAY_BE_ADDRESS.test(line) && line.search(ADDRESS) >= 0;

/** The line as written, with `GONE` in place of each character of residue. */
export function blankResidue(line: string): string {
  const rest = hasAddress(line) ? line.replace(ADDRESS, blank) : line;
  if (!MAY_BE_RESIDUE.test(rest)) return rest;
  return rest.replace(PAGE_FOOTER, blank).replace(PAGE_HEADER, blank).replace(ADVERT, blank);
}

/** A line of its own that a lyric site added. */
export const SITE_LINE = new RegExp(
  `^(?:${[
    'advertisements?|sponsored(?: content| links)?|submit corrections?|read more|translations',
    String.raw`get tickets as low as \$\d+|see (?!(?:me|us|you|him|her|them|it|how|the|my) ).{1,40} live`,
    String.raw`\d+(?:\.\d)?k? (?:views|viewers)|\(\d{10,}\)`,
    String.raw`\W*this lyrics is not for commercial use\W*`,
    'lyrics (?:powered|provided|licensed) by .*',
    'thanks to .{1,200} for (?:adding|correcting|sending) these lyrics.?',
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
