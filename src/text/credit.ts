const LINKING_WORD = /^(?:and|for|at|in|of|with|on|by|de|la|van|von|the|feat|ft|featuring|x|w)$/;

/** Whether text is names and not a sentence: only small linking words lack a capital. */
export function isNames(text: string): boolean {
  const words = text.match(/[\p{L}\p{N}][\p{L}\p{N}'$.!-]*/gu) ?? [];
  const isSmall = (word: string): boolean => !/[\p{Lu}\p{Lo}\p{N}]/u.test(word);
  return words.every((word, at) => !isSmall(word) || (at > 0 && LINKING_WORD.test(word.replace('.', ''))));
}

const TYPING = 'typed|transcribed|submitted|corrected|corrections|synced|uploaded|tabbed|subtitles|subtitled|lrc';
const MAKING = [
  '(?:co-?|executive[- ])?produced|prod|written|composed|arranged|recorded|mixed|mastered|mastering|engineered',
  'assisted|published|performed|translated|directed|programmed|lyrics|words|music|vocals|production|programming',
  'scratches|bass|guitars?|keyboards?|drums',
].join('|');
const ROLE = `(?:(?:additional|background|backing|lead) )?(?:${MAKING})`;

const TYPED_BY = new RegExp(String.raw`^\W*(?:lyrics )?(?:${TYPING}) by\b(.*)`, 'i');
const MADE_BY = new RegExp(String.raw`^\W*${ROLE}(?:(?:,| and| &|/) ?${ROLE}){0,3}\.? (?:by\b|at(?=:))(.*)`, 'i');
const SURE_LABEL =
  /^\W*(?:artists?|album|(?:song ?)?writer(?:s|\(s\))?|composers?|lyricists?|producers?|transcriber|release date|genre|capo|tuning|bpm|[作编編]\s?[词詞曲]|制作人)\s?[:：]/i;
const LABEL = new RegExp(
  String.raw`^\W*(?:song(?: title)?|title|titre|track|year|date|label|source|author|by|key|tempo|featuring|feat|tracklist|copyright|paroles|musique|(?:\w+ )?engineers?|${ROLE})\.?\s?:(.*)`,
  'i',
);
const NOTICE = /^\W*[©℗]|[©℗] ?\d{4}|^\W*(?:copyright|\(c\)) (?:\(c\) )?\d{4}|^\W*all rights reserved\W*$/i;

/** Whether a cleaned line is a credit. Above a song's first lyric, a label such as "Title:" is proof enough. */
export function isCredit(line: string, isAboveLyrics: boolean): boolean {
  if (SURE_LABEL.test(line) || NOTICE.test(line)) return true;
  const typist = TYPED_BY.exec(line)?.[1];
  if (typist !== undefined && (isAboveLyrics || /^ \S+$/.test(typist))) return true;
  const maker = typist ?? MADE_BY.exec(line)?.[1];
  if (maker !== undefined) return /^ ?:/.test(maker) || isNames(maker);
  const value = LABEL.exec(line)?.[1];
  return value !== undefined && (isAboveLyrics || isNames(value));
}
