import { FreestyleError } from '../core/errors.js';

const MOST_LINE_CHARACTERS = 20_000;
/** Of elements, JSON values and inline markup. */
const MOST_NESTING = 500;
/** Of one file, once unpacked. Its text must fit in one string. */
export const MOST_FILE_BYTES = 400_000_000;

export function checkSize(bytes: number, name: string): void {
  if (bytes <= MOST_FILE_BYTES) return;
  throw new FreestyleError(
    'limit',
    `${name} holds more than ${MOST_FILE_BYTES / 1e6} MB, the limit for one file once unpacked. Split it into smaller files.`,
  );
}

export function checkNesting(depth: number, name: string): void {
  if (depth <= MOST_NESTING) return;
  throw new FreestyleError('limit', `${name} is nested more than ${MOST_NESTING} deep. Save it as plain text.`);
}

/** `lines` must be those of the file, or else `name` must say where in it they are. */
export function checkLineLengths(lines: readonly string[], name: string): void {
  const at = lines.findIndex((line) => line.length > MOST_LINE_CHARACTERS);
  if (at < 0) return;
  throw new FreestyleError(
    'limit',
    `${name}, line ${at + 1} has ${lines[at].length} characters, and the limit is ${MOST_LINE_CHARACTERS}. Put each lyric line on a line of its own.`,
  );
}
