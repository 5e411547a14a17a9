import { counted } from '../core/counted.js';
import { FreestyleError } from '../core/errors.js';
import { filledLength } from '../core/lists.js';
import { type Rows, rowCount, rowLength } from '../core/rows.js';
import { makeLink } from './links.js';

/** A pair's reference links. Every sure link is also possible. */
export interface GoldLinks {
  readonly sure: ReadonlySet<number>;
  readonly possible: ReadonlySet<number>;
}

/** One line for each of the first pairs of `sides`: "i-j" is a sure link, and "i?j" or "ipj" a possible one. */
export function parseGold(lines: readonly string[], name: string, sides: readonly Rows[]): GoldLinks[] {
  const used = lines.slice(0, filledLength(lines));
  if (used.length === 0) throw new FreestyleError('input', `${name} holds no links. Write them as "0-0 1?2".`);
  if (used.length > rowCount(sides[0])) {
    const counts = `${counted(used.length, 'line')}, but the text has ${counted(rowCount(sides[0]), 'pair')}`;
    throw new FreestyleError('input', `${name} has ${counts}. Put the pairs that it covers first in the text.`);
  }
  return used.map((line, pair) => {
    const refuse = (cause: string): FreestyleError =>
      new FreestyleError('input', `${name}, line ${pair + 1}: ${cause}`);
    const [n, m] = sides.map((side) => rowLength(side, pair));
    const [sure, possible] = [new Set<number>(), new Set<number>()];
    for (const written of line.match(/\S+/g) ?? []) {
      const [, source, mark, target] = /^(\d+)([-?p])(\d+)$/.exec(written) ?? [];
      if (!mark) throw refuse(`"${written.slice(0, 40)}" is no link. Write "i-j" if sure, and "i?j" if possible.`);
      if (Number(source) >= n || Number(target) >= m) {
        throw refuse(`${written} lies outside a pair of ${n} and ${m} words. Count from 0, with the source first.`);
      }
      const link = makeLink(Number(source), Number(target));
      possible.add(link);
      if (mark === '-') sure.add(link);
    }
    return { sure, possible };
  });
}
