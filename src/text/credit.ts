const LINKING_WORD = /^(?:and|for|at|in|of|with|on|by|de|la|van|von|the|feat|ft|featuring|x|w)$/;

/** Whether text is names and not a sentence: only small linking words lack a capital. */
export function isNames(text: string): boolean {
  const words = text.match(/[\p{L}\p{N}][\p{L}\p{N}'$.!-]*/gu) ?? [];
  const isSmall = (word: string): boolean => !/[\p{Lu}\p{Lo}\p{N}]/u.test(word);
  return words.every((word, at) => !isSmall(word) || (at > 0 && LINKING_WORD.test(word.replace('.', ''))));
}

const TYPING =
  'typed|transcribed|transcription|submitted|contributed|corrected|corrections|synced|uploaded|tabbed|subtitles|subtitled|lrc';
const MAKING = [
  '(?:co-?|executive[- ])?produced|prod|written|composed|arranged|recorded|mixed|mastered|mastering|engineered',
  'assisted|published|performed|translated|edited|directed|programmed|lyrics|words|music|vocals|production|programming',
  'scratches|bass|guitars?|keyboards?|drums',
].join('|');
const ROLE = `(?:(?:additional|background|backing|lead) )?(?:${MAKING})`;
const ROLES = `${ROLE}(?:(?:,| and| &|/) ?${ROLE}){0,3}`;

const TYPED_BY = new RegExp(String.raw`^\W*(?:lyrics )?(?:${TYPING}) by\b(.*)`, 'i');
const MADE_BY = new RegExp(String.raw`^\W*(?:${ROLES}\.? (?:by\b|at(?=:))|prod\.)(.*)`, 'i');
const SURE_LABEL =
  /^\W*(?:artists?|album|(?:song ?)?writer(?:s|\(s\))?|composers?|lyricists?|(?:executive )?producers?|transcriber|typist|credits|e-?mail|release date|genre|capo|tuning|bpm|[作编編]\s?[词詞曲]|制作人)\s?[:：](.*)/i;
const LABEL = new RegExp(
  String.raw`^\W*(?:song(?: title)?|title|titre|track|year|date|label|source|author|by|key|tempo|featuring|feat|tracklist|copyright|paroles|musique|(?:\w+ )?engineers?|${ROLES})\.?\s?:(.*)`,
  'i',
);
const NOTICE = new RegExp(
  [
    '^contains (?:an? )?(?:samples?|interpolations?|elements) (?:of|from) ["“]',
    String.raw`^\W*[©℗]|[©℗] ?\d{4}|lyrics ©|^\W*(?:copyright|\(c\)) (?:\(c\) )?\d{4}|^\W*all rights reserved\W*$`,
    String.raw`^copyright .* (?:ltd|inc|llc)\.?$|^(?:released|recorded|last updated):? (?:on )?(?:\w+ \d\d?, \d{4}|\d{4}-\d\d-\d\d)$`,
    String.raw`\bsend (?:any |all )?corrections (?:directly )?to\b|^\W*thanks to .{1,200} for (?:adding|correcting|sending) these lyrics`,
    String.raw`^\W*thanks to \S+ for these lyrics`,
  ].join('|'),
  'i',
);
const SENTENCE_WORD = /\b(?:a|the|my|your|his|her|our|their|me|you|I|we|they|it|is|are|was|that|what)\b/;
const MOST_HANDLE_WORDS = 3;

/** A name typed without capitals. */
const isHandle = (text: string): boolean =>
  text.trim().split(' ').length <= MOST_HANDLE_WORDS && !SENTENCE_WORD.test(text);

/** Where a line stands: above a song's first lyric, with no lyric next to it, or within a verse. */
export type Standing = 'above' | 'apart' | 'within';

/** Whether a cleaned line is a credit. The further it stands from the lyrics, the less proof that takes. */
export function isCredit(line: string, standing: Standing): boolean {
  if (NOTICE.test(line)) return true;
  const named = SURE_LABEL.exec(line)?.[1];
  if (named !== undefined) return standing !== 'within' || isNames(named) || !SENTENCE_WORD.test(named);
  const typist = TYPED_BY.exec(line)?.[1];
  if (typist !== undefined && (standing === 'above' || isHandle(typist) || /\w\.(?:com|org|net)\b/.test(typist)))
    return true;
  const maker = typist ?? MADE_BY.exec(line)?.[1];
  if (maker !== undefined) return /^ ?:/.test(maker) || isNames(maker) || (standing !== 'within' && isHandle(maker));
  const value = LABEL.exec(line)?.[1];
  return value !== undefined && (standing === 'above' || isNames(value));
}
