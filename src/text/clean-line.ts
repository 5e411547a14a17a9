const NOT_PRINTABLE_ASCII = /[^ -_a-~]/;
const NOT_ASCII_LETTER = /[^\0-\x7f]/;
const APOSTROPHE = /[’‘‚‛`´ʼʹ′＇]/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's codes start with the escape character
const TERMINAL_CODE = /\x1b\[[\d;:?]*[A-Za-z]/g;
// Joiners shape the letters of Persian and Indic words, and join emoji, so they go only beside other scripts.
const INVISIBLE =
  /(?!\p{Join_C}|\s)[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]|\ufeff|(?<![\u0600-\u0dff])\p{Join_C}(?!\p{ExtPict})/gu;
/** Ligatures, and the wide and the mathematical forms of Latin letters. */
const LETTER_FORM = /[ﬀ-ﬆ０-９Ａ-Ｚａ-ｚ\u{1d400}-\u{1d7ff}]/gu;

const CYRILLIC = 'аеорсухіјѕԁԛԝһАВЕКМНОРСТУХІЈЅ';
const LATIN = 'aeopcyxijsdqwhABEKMHOPCTYXIJS';
const ANY_CYRILLIC = /\p{sc=Cyrillic}/gu;
const TRUE_CYRILLIC = new RegExp(`(?![${CYRILLIC}])\\p{sc=Cyrillic}`, 'u');

/** Lyric sites mark their copies by swapping in Cyrillic letters that look like Latin ones. */
function foldLookAlikes(text: string): string {
  if (!/[\u0400-\u052f]/.test(text)) return text;
  const isLatinLine = !TRUE_CYRILLIC.test(text) && (text.match(/[a-z]/gi)?.length ?? 0) > text.length / 2;
  return text.replace(/[\p{L}']+/gu, (word) => {
    const isLatin = isLatinLine || (/\p{sc=Latin}/u.test(word) && !TRUE_CYRILLIC.test(word));
    return isLatin ? word.replace(ANY_CYRILLIC, (letter) => LATIN[CYRILLIC.indexOf(letter)]) : word;
  });
}

/** Text that was saved or piped from a terminal has its colour codes. */
export const withoutTerminalCodes = (text: string): string => text.replace(TERMINAL_CODE, '');

/** Leaves white space as it is, so that the parts of a line can be folded one by one. */
export function foldCharacters(text: string): string {
  if (!NOT_PRINTABLE_ASCII.test(text)) return text;
  const folded = withoutTerminalCodes(text).replace(APOSTROPHE, "'").replace(INVISIBLE, '');
  if (!NOT_ASCII_LETTER.test(folded)) return folded;
  return foldLookAlikes(folded.replace(LETTER_FORM, (form) => form.normalize('NFKC'))).normalize('NFC');
}

/** Folds the characters of one line, from a corpus or a challenge, into the form that models expect. */
export const cleanLine = (line: string): string =>
  foldCharacters(line)
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();

const DASH_MASK = /(?<![\p{L}'-])([b-df-hj-np-tv-xz]{1,2})([-_]{2,6})(?!\1|[-_])(?=[a-z]{0,3}(?!\p{L}))/giu;
const SYMBOL_MASK = /(?<=\p{L})(?=[*&$!]{0,8}[#@%])[*#@%&$!]{2,12}/gu;

/** Writes "f--k" and "s#!t" with asterisks, which keep a masked word in one piece. */
export const foldMasks = (text: string): string =>
  !/--|[_#@%]/.test(text)
    ? text
    : text
        .replace(DASH_MASK, (_, letters, mask) => letters + '*'.repeat(mask.length))
        .replace(SYMBOL_MASK, (mask) => '*'.repeat(mask.length));
