import { FreestyleError } from '../core/errors.js';

/** The lines of a file that has one for each of `count` things. A blank line counts, unless it is a spare at the end. */
export function linesFor(lines: readonly string[], count: number, name: string, things: string): string[] {
  const filled = lines.findLastIndex((line) => line.trim()) + 1;
  if (lines.length >= count && filled <= count) return lines.slice(0, count);
  throw new FreestyleError(
    'input',
    `${name} has ${filled} ${filled === 1 ? 'line' : 'lines'} for ${count} ${things}. Give one line for each, in the same order.`,
  );
}
