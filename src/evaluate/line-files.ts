import { counted } from '../core/counted.js';
import { FreestyleError } from '../core/errors.js';
import { filledLength } from '../core/lists.js';

/** The lines of a file that has one for each of `count` things. A blank line counts, unless it is a spare at the end. */
export function linesFor(lines: readonly string[], count: number, name: string, thing: string): string[] {
  const filled = filledLength(lines);
  if (lines.length >= count && filled <= count) return lines.slice(0, count);
  throw new FreestyleError(
    'input',
    `${name} has ${counted(filled, 'line')} for ${counted(count, thing)}. Give one line for each, in the same order.`,
  );
}
