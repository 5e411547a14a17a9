// Tokenised parallel text: two files line by line, or one file of "source ||| target".

import { counted } from '../core/counted.js';
import { FreestyleError } from '../core/errors.js';
import { displayName, STANDARD_INPUT } from '../core/files.js';
import { readLines } from '../corpus/text-file.js';
import { WORD } from '../markup/span.js';

export interface ParallelText {
  /** The lines of the source, and as many of the target. */
  readonly sides: readonly (readonly string[])[];
  /** What messages call each side's file. */
  readonly names: readonly string[];
}

const SEPARATOR = '|||';

/** Only spaces and tabs part tokens, as in other aligners, so that positions agree with theirs. */
export const tokensOf = (line: string): string[] => line.match(WORD) ?? [];

function splitPairs(lines: readonly string[], name: string): string[][] {
  const sides: string[][] = [[], []];
  lines.forEach((line, at) => {
    const parts = line.trim() === '' ? ['', ''] : line.split(SEPARATOR);
    if (parts.length !== 2) {
      const remedy = `Write each pair as "source ${SEPARATOR} target", or give the two sides as two files.`;
      const cause = parts.length < 2 ? 'no' : 'more than one';
      throw new FreestyleError('input', `${name}, line ${at + 1}: there is ${cause} "${SEPARATOR}". ${remedy}`);
    }
    sides[0].push(parts[0]);
    sides[1].push(parts[1]);
  });
  return sides;
}

export async function readParallelText(sourcePath: string, targetPath?: string): Promise<ParallelText> {
  if (sourcePath === STANDARD_INPUT && targetPath === STANDARD_INPUT) {
    throw new FreestyleError('option', `Standard input can be read once. Send it "source ${SEPARATOR} target" lines.`);
  }
  const names = [sourcePath, targetPath ?? sourcePath].map(displayName);
  const lines = await readLines(sourcePath);
  const sides = targetPath === undefined ? splitPairs(lines, names[0]) : [lines, await readLines(targetPath)];
  if (sides[0].length !== sides[1].length) {
    const counts = sides.map((side, at) => `${names[at]} has ${counted(side.length, 'line')}`).join(', but ');
    throw new FreestyleError('input', `${counts}. Each line must have its translation on the same line of the other.`);
  }
  return { sides, names };
}

/** Some tools part tokens at such spaces and some do not, so the user should know which way the positions count. */
export function noteOddSpaces({ sides, names }: ParallelText, onNote: (note: string) => void): void {
  for (const [side, lines] of sides.entries()) {
    const first = lines.findIndex((line) => /[^\S \t]/.test(line));
    if (first < 0) continue;
    const remark = 'a no-break or other special space counts as part of a token. Only spaces and tabs part tokens.';
    onNote(`${names[side]}, line ${first + 1}: ${remark}`);
    return;
  }
}
