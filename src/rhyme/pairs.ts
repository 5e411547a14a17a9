import { PairIndex } from '../core/pair-index.js';
import { NO_RHYME } from './hmm.js';
import type { LineEnds } from './line-ends.js';
import type { RhymeMethod } from './tables.js';
import { REACH } from './topologies.js';

/**
 * Calls `visit` with the line numbers of each training pair. The paper takes adjacent rhyming lines, repeats and all.
 * The full method takes each line with the nearest other line before it that rhymes, and such a pair only once.
 */
export function eachPair(
  { verseStarts, hashes }: Pick<LineEnds, 'verseStarts' | 'hashes'>,
  labels: Int32Array,
  method: RhymeMethod,
  visit: (first: number, second: number) => void,
): void {
  const seen = new PairIndex();
  const isNew = (a: number, b: number): boolean => seen.size === seen.add(Math.min(a, b), Math.max(a, b));
  const reach = method === 'paper' ? 1 : REACH;
  for (let verse = 1; verse < verseStarts.length; verse++) {
    for (let line = verseStarts[verse - 1]; line < verseStarts[verse]; line++) {
      if (labels[line] === NO_RHYME) continue;
      for (let other = line - 1; other >= Math.max(verseStarts[verse - 1], line - reach); other--) {
        if (labels[other] !== labels[line] || (method === 'full' && hashes[other] === hashes[line])) continue;
        if (method === 'paper' || isNew(hashes[other], hashes[line])) visit(other, line);
        break;
      }
    }
  }
}
