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
  /(?<![^\s\0])\*{1,2}(?:[a-z]+ ){0,2}(?:laugh|chuckl|giggl|cough|sigh|scratch|gunshot|gunfire|echo|sniff|inhal|exhal|whisper|scream|singing|ring|fade|sample|repeat)[a-z ]{0,30}(?:\*{1,2}(?![^\s\0])|(?<=^\*[a-z]+)$)/gi;
/** Stars that stress words or point to a note would make masked words of them. */
const STRESSED = /(?<![^\s\0("])(\*{1,3})(\p{L}[^*]{1,200}?[^\s*])\1(?![\p{L}*])/gu;
const NOTE_STAR = /(?<=\p{L}{4})\*(?=[\s\0]{0,80}$)/u;
const REPEAT_MARK =
  /(?<=[\s\0,.!?])(?:[-–] ?)?\*?(?:repeat )?(?:[x×] ?(?:[2-9]|1\d)|(?:[2-9]|1\d)[x×])\*?(?=[\s\0]{0,80}$)/i;
/** In "I drive an X5", the X5 is the rhyme word. */
const AWAITS_NOUN = /\b(?:an?|the|my|his|her|your|that|new|bmw|size)\s$/i;
const DIRECTION = new RegExp(`^\\W*(?:${TIMES}\\W*$|repeat\\b|bis\\W*$)`, 'i');
const ONE_CHORD = new RegExp(`^${CHORD}$`);
/** Who was sampled, as in: "Hold the line" -> Ana. */
const ATTRIBUTION = /(?<=["”] {0,9})(?:[- ]{1,4}>|<-{1,3})[^"()]{0,60}(?=\)?$)|^>+/;
/** Where captions have no note sign, they write "#". */
const MUSIC_SIGN = /[♩-♬]|\u{1f3b5}|\u{1f3b6}|^#(?= )|(?<= )#$/gu;
const NESTED = /\([^()]{0,400}\(/;
const INTERJECTION =
  /^(?:y+e+a*h*|y+a+h*|y+u+[hp]|ye[sp]|y+o+|u+h+m*|h+u+h+|[ao]+[hw]+|o+|w+h?o+[ahw]*|(?:h+[aeo]+)+h*|he+y+|a+y+e*|h?m+|[lnd]a+h?|no|ok|okay|c'?mon|come|on|let'?s|go|what|baby|right|alright|skr+t|br+|gr+|damn|aight|whoop|ooh+|ugh|y'all)$/;
const LETTER = /[\p{L}\p{N}]/u;

/** Printed verse is punctuated, and its parentheses are part of the sentence. A transcription's hold other voices. */
export type Style = 'printed' | 'transcribed';

const STYLE_SAMPLE = 500;

export function styleOf(lines: readonly string[]): Style {
  const step = Math.ceil(lines.length / STYLE_SAMPLE);
  let [written, punctuated] = [0, 0];
  for (let at = 0; at < lines.length; at += step) {
    const line = lines[at].trim();
    if (line.length < 16) continue;
    written++;
    if (/[,;:.][)"'’”]?$/.test(line.slice(-2))) punctuated++;
  }
  return punctuated > written / 3 ? 'printed' : 'transcribed';
}

function isAdLib(inside: string, before: string, after: string, style: Style): boolean {
  const words = wordsOf(cleanLine(inside));
  if (DIRECTION.test(inside)) return true;
  const [wordsBefore, wordsAfter] = [wordsOf(cleanLine(before)), wordsOf(cleanLine(after))];
  const outside = [...wordsBefore, ...wordsAfter];
  if (words.every((word) => outside.includes(word) || INTERJECTION.test(word))) return true;
  if (style === 'printed') return false;
  if (outside.length === 0) return words.length <= 6 && !/[,;:]\s*$/.test(inside) && !/^[,;:]/.test(after);
  if (wordsBefore.length > 0 && wordsAfter.length > 0) return words.length <= 3;
  // With little left outside, the parenthesis is the line.
  return words.length <= 3 || outside.length >= 4;
}

/** Brackets inside a word hold a chord, a note's number, or letters that an editor restored. */
function blankBrackets(match: string, at: number, line: string): string {
  const inside = match.slice(1, -1);
  const [followsLetter, precedesLetter] = [line[at - 1], line[at + match.length]].map((next) =>
    /\p{L}/u.test(next ?? ''),
  );
  const isRestored = precedesLetter ? /^\p{Ll}{1,3}$/u.test(inside) : followsLetter && /^[sde]$/.test(inside);
  if (isRestored) return GONE + inside + GONE;
  return followsLetter && precedesLetter && !ONE_CHORD.test(inside) ? spaced(match) : blank(match);
}

/** Keeps the words on either side apart. */
const spaced = (aside: string): string => ` ${blank(aside.slice(1))}`;

const CONTEXT = 200;

function blankAdLibs(line: string, style: Style): string {
  return line.replace(IN_PARENTHESES, (match, inside: string, at: number) => {
    const end = at + match.length;
    const [before, after] = [line.slice(Math.max(0, at - CONTEXT), at), line.slice(end, end + CONTEXT)];
    if (!isAdLib(inside, before, after, style)) return match;
    return /\S$/.test(before) && /^\p{L}/u.test(after) ? spaced(match) : blank(match);
  });
}

const blankStars = (line: string): string =>
  line
    .replace(STARRED, blank)
    .replace(STRESSED, (_, stars, words) => blank(stars) + words + blank(stars))
    .replace(NOTE_STAR, GONE);

/** The line as written, with `GONE` in place of each character of an aside. */
export function blankAsides(line: string, style: Style = 'transcribed'): string {
  const unbracketed = line.replace(BRACKETED, blankBrackets).replace(MUSIC_SIGN, blank).replace(ATTRIBUTION, blank);
  const inner = blankAdLibs(line.includes('*') ? blankStars(unbracketed) : unbracketed, style);
  const rest = NESTED.test(line) ? blankAdLibs(inner, style) : inner;
  return /\d/.test(rest)
    ? rest.replace(REPEAT_MARK, (mark, at) => (AWAITS_NOUN.test(rest.slice(0, at)) ? mark : blank(mark)))
    : rest;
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
