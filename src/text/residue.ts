// What lyric sites and transcribers leave on the same line as lyrics.
import { blank } from './asides.js';

/** Genius runs its page header into the first line: "3 ContributorsTranslations...Title Lyrics". */
export const PAGE_HEADER = /^\s*(?:\d+ Contributors?|Translations(?=\p{Lu}))(?:.*?Lyrics(?:.*Read More)?|\s*$)/u;

const ADVERT = /^\s*(?:See .{1,80} LiveGet tickets as low as \$\d+|You might also like(?=$|[^\s,.!?\p{Ll}]| \[))+/u;
/** Glued to the last word or to a count, or alone on its line. */
const PAGE_FOOTER =
  /(?:(?<=\S)You might also like)?(?:(?:(?<!\d)\d{1,4}(?:\.\dK)?|(?<=[^\s"'(])|^)Embed(?:Share URLCopyEmbedCopy)?|(?<=[^\s"'(])You might also like)\s*$/;

const ADDRESS =
  /(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,4}\.[a-z]{2,24}\b|\b(?:https?:\/\/|www\.)\S+/gi;

/** Whether the line holds an e-mail or web address. */
export const hasAddress = (line: string): boolean => line.search(ADDRESS) >= 0;

/** The line as written, with `GONE` in place of each character of residue. */
export const blankResidue = (line: string): string =>
  line.replace(PAGE_FOOTER, blank).replace(PAGE_HEADER, blank).replace(ADVERT, blank).replace(ADDRESS, blank);
