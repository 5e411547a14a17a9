// What is written on a lyric line and is no part of it: ad-libs, repeat marks, labels, chords and stage directions.
import { cleanLine, foldMasks } from './clean-line.js';
import { wordsOf } from './words.js';

/** Stands for a character that was taken out. The rest keep their places, which a document's markup needs. */
export const GONE = '\0';

export const blank = (text: string): string => GONE.repeat(text.length);

export const CHORD = String.raw`[A-G][#b♯♭]?(?:maj|min|dim|aug|sus|add|[mM+°#b\d-]){0,8}(?:/[A-G][#b♯♭]?)?`;
export const TIMES = String.raw`(?:[x×] ?\d{1,2}|\d{1,2} ?[x×]|(?:\d{1,2}|two|three|four) times|twice)`;

const BRACKETED = /\[[^[\]]{0,300}\]|\{[^{}]{0,300}\}|【[^【】]{0,300}】/g;
const IN_PARENTHESES = /[(（]([^()（）]{0,400})[)）]/g;
/** "*laughs*", but neither a masked word nor several words that are stressed. */
const STARRED =
  /(?<![^\s\0])\*{1,2}(?:[a-z]+ ){0,2}(?:laugh|chuckl|giggl|cough|sigh|scratch|gunshot|gunfire|echo|sniff|inhal|exhal|whisper|scream|singing|ring|fade|sample|repeat)[a-z ]{0,30}\*{1,2}(?![^\s\0])/gi;
/** Stars that stress words or point to a note would make masked words of them. */
const STRESSED = /(?<![^\s\0("])(\*{1,3})(\p{L}[^*]{1,200}?[^\s*])\1(?![\p{L}*])/gu;
const NOTE_STAR = /(?<=\p{L}{4})\*(?=[\s\0]{0,80}$)/u;
const REPEAT_MARK =
  /(?<=[\s\0,.!?])(?:[-–] ?)?\*?(?:repeat )?(?:[x×] ?[2-9]|[x×]1\d|[2-9][x×]|1\d[x×])\*?(?=[\s\0]{0,80}$)/i;
/** In "I drive an X5", the X5 is the rhyme word. */
const AWAITS_NOUN = /\b(?:an?|the|my|his|her|your|that|new|bmw|size)\s$/i;
const DIRECTION = new RegExp(`^\\W*(?:${TIMES}\\W*$|repeat\\b|bis\\W*$)`, 'i');
const ONE_CHORD = new RegExp(`^(?:${CHORD}|\\d+)$`);
const MUSIC_SIGN = /[♩-♬]|\u{1f3b5}|\u{1f3b6}/gu;
const INTERJECTION =
  /^(?:y+e+a*h*|y+a+h*|y+u+[hp]|ye[sp]|y+o+|u+h+m*|h+u+h+|[ao]+[hw]+|o+|w+h?o+[ahw]*|(?:h+[aeo]+)+h*|he+y+|a+y+e*|h?m+|[lnd]a+h?|no|ok|okay|c'?mon|come|on|let'?s|go|what|baby|right|alright|skr+t|br+|gr+|damn|y'all)$/;
const LETTER = /[\p{L}\p{N}]/u;

function isAdLib(inside: string, before: string, after: string): boolean {
  const words = wordsOf(cleanLine(inside));
  if (DIRECTION.test(inside) || words.every((word) => INTERJECTION.test(word))) return true;
  const [wordsBefore, wordsAfter] = [wordsOf(cleanLine(before)), wordsOf(cleanLine(after))];
  const outside = [...wordsBefore, ...wordsAfter];
  if (words.every((word) => outside.includes(word) || INTERJECTION.test(word))) return true;
  // A poet's parenthesis is part of the sentence: it is punctuated, or the line is incomplete without it.
  const isPunctuated = /(?:[,;:]|[^.]\.)\s*$/.test(inside) || /^\s*[,;:.]/.test(after);
  if (outside.length === 0) return words.length <= 3 && !isPunctuated;
  if (wordsAfter.length > 0) return words.length <= 2;
  return !isPunctuated && (words.length <= 2 || outside.length >= 6 || /^\s*\p{Lu}(?!\s)/u.test(inside));
}

/** Brackets inside a word hold a chord, a note's number, or letters that an editor restored. */
function blankBrackets(match: string, at: number, line: string): string {
  const inside = match.slice(1, -1);
  const touchesWord = LETTER.test(line[at - 1] ?? '') || /\p{Ll}/u.test(line[at + match.length] ?? '');
  const isRestored = touchesWord && /^\p{Ll}{1,4}$/u.test(inside) && !ONE_CHORD.test(inside);
  return isRestored ? GONE + inside + GONE : blank(match);
}

const CONTEXT = 200;

function blankAdLibs(match: string, inside: string, at: number, line: string): string {
  const end = at + match.length;
  const [before, after] = [line.slice(Math.max(0, at - CONTEXT), at), line.slice(end, end + CONTEXT)];
  if (!isAdLib(inside, before, after)) return match;
  // Words on either side must not run together.
  return /\p{L}$/u.test(before) && /^\p{L}/u.test(after) && inside.length > 2
    ? ` ${blank(match.slice(1))}`
    : blank(match);
}

/** The line as written, with `GONE` in place of each character of an aside. */
export function blankAsides(line: string): string {
  return line
    .replace(BRACKETED, blankBrackets)
    .replace(STARRED, blank)
    .replace(STRESSED, (_, stars, words) => blank(stars) + words + blank(stars))
    .replace(NOTE_STAR, GONE)
    .replace(IN_PARENTHESES, blankAdLibs)
    .replace(MUSIC_SIGN, blank)
    .replace(REPEAT_MARK, (mark, at: number, rest: string) =>
      AWAITS_NOUN.test(rest.slice(0, at)) ? mark : blank(mark),
    );
}

/** The cleaned line that is left of a blanked one. */
export function closeGaps(blanked: string): string {
  if (!blanked.includes(GONE)) return foldMasks(cleanLine(blanked));
  const closed = cleanLine(blanked.replace(/\0+/g, GONE).replace(/ \0(?=[,;:.!?])/g, ''));
  return foldMasks(closed)
    .replace(/,(?: ?,)+/g, ',')
    .replace(/^[ ,;:+-]+/, '');
}

export const hasWords = (text: string): boolean => LETTER.test(text);
