const LETTER = String.raw`[\p{L}\p{N}\p{M}]`;
// A masked word may lack its first letter too, but one star before a longer word is only a mark.
const MASK = String.raw`\*{3}|\*(?=\*[a-z]|[a-z]{1,3}\b)`;
// Apostrophes and "$" join letters (ain't, ca$h), and asterisks stand for them (a masked word).
const WRITTEN_WORD = new RegExp(String.raw`'?(?:${LETTER}|${MASK})(?:${LETTER}|\*|['$](?=\p{L}))*'?`, 'gu');
const ASCII_WORD = new RegExp(`'?(?:[A-Za-z0-9]|${MASK})(?:[A-Za-z0-9*]|['$](?=[A-Za-z]))*'?`, 'g');
const NOT_ASCII = /[^ -~]/;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** Making a segmenter loads its dictionaries, which most text never needs. */
let segmenter: Intl.Segmenter | undefined;

export const isUnspaced = (word: string): boolean => UNSPACED_SCRIPT.test(word);

export const isMasked = (word: string): boolean => word.includes('*');

/** Calls `visit` with each word of a line as it is written, and the place where it starts. */
export function eachWrittenWord(line: string, visit: (written: string, start: number) => void): void {
  const isAscii = !NOT_ASCII.test(line);
  let end = 0;
  for (const written of line.match(isAscii ? ASCII_WORD : WRITTEN_WORD) ?? []) {
    const start = line.indexOf(written, end);
    end = start + written.length;
    if (isAscii || !isUnspaced(written)) {
      visit(written, start);
      continue;
    }
    segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
    for (const { segment, index, isWordLike } of segmenter.segment(written))
      if (isWordLike) visit(segment, start + index);
  }
}

/** The form that models know: lower case, and no outer apostrophes, so that "Runnin'" and "runnin" are one word. */
export const foldWord = (written: string): string => written.toLowerCase().replace(/^'|'$/g, '');

/** The folded words of a cleaned line. */
export function wordsOf(line: string): string[] {
  const words: string[] = [];
  eachWrittenWord(line, (written) => words.push(foldWord(written)));
  return words;
}
