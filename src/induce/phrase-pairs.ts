// Phrase extraction (Koehn, Och and Marcu 2003) from pairs that also stand for their mirrors.

import { sourceOf, targetOf } from '../align/links.js';
import { IntList } from '../core/arrays.js';
import { PairIndex } from '../core/pair-index.js';
import type { Bitext } from '../core/pair-table.js';
import { type Rows, rowAt, rowCount } from '../core/rows.js';
import { LONGEST_PHRASE } from '../decode/rule-table.js';

const EMPTY_PHRASE = -1;

/** Counts pairs of integers. */
export class PairCounts {
  readonly pairs = new PairIndex();
  readonly counts = new IntList();

  add(first: number, second: number): number {
    const id = this.pairs.add(first, second);
    if (id === this.counts.length) this.counts.push(0);
    this.counts.values[id]++;
    return id;
  }

  countOf(first: number, second: number): number {
    return this.counts.values[this.pairs.find(first, second)] ?? 0;
  }
}

/** Numbers the phrases of a text: each is a shorter phrase and one more word. */
class Phrases extends PairCounts {
  wordsOf(phrase: number): number[] {
    return phrase === EMPTY_PHRASE
      ? []
      : [...this.wordsOf(this.pairs.firsts.values[phrase]), this.pairs.seconds.values[phrase]];
  }

  /** Counts the phrases of every line. That of length `n` from token `t` is at `t * LONGEST_PHRASE + n - 1` in the result. */
  addLines({ starts, values }: Rows): Int32Array {
    const ids = new Int32Array(LONGEST_PHRASE * values.length);
    for (let line = 0; line + 1 < starts.length; line++) {
      for (let from = starts[line]; from < starts[line + 1]; from++) {
        for (let at = from, phrase = EMPTY_PHRASE; at < Math.min(from + LONGEST_PHRASE, starts[line + 1]); at++) {
          phrase = this.add(phrase, values[at]);
          ids[from * LONGEST_PHRASE + at - from] = phrase;
        }
      }
    }
    return ids;
  }
}

/** Calls `visit` with each pair of spans that holds a link and has none leaving it. */
export function eachConsistentPair(
  sourceLength: number,
  targetLength: number,
  links: Iterable<number>,
  visit: (from: number, to: number, targetFrom: number, targetTo: number) => void,
): void {
  for (let from = 0; from < sourceLength; from++) {
    for (let to = from + 1; to <= Math.min(from + LONGEST_PHRASE, sourceLength); to++) {
      let [first, last] = [targetLength, -1];
      for (const link of links) {
        if (sourceOf(link) < from || sourceOf(link) >= to) continue;
        first = Math.min(first, targetOf(link));
        last = Math.max(last, targetOf(link));
      }
      if (last < 0 || last - first >= LONGEST_PHRASE) continue;
      // The target span may widen over unlinked words, as far as the nearest that are linked elsewhere.
      let [floor, ceiling] = [0, targetLength];
      for (const link of links) {
        if (sourceOf(link) >= from && sourceOf(link) < to) continue;
        if (targetOf(link) <= last) floor = Math.max(floor, targetOf(link) + 1);
        else ceiling = Math.min(ceiling, targetOf(link));
      }
      for (let start = first; start >= floor; start--) {
        for (let end = last + 1; end <= Math.min(ceiling, start + LONGEST_PHRASE); end++) visit(from, to, start, end);
      }
    }
  }
}

export interface PhrasePairs {
  readonly phrases: Phrases;
  /** Pairs of phrases, the lower number first. */
  readonly pairs: PairCounts;
  /** How often each phrase was paired with any other. */
  readonly totals: Float64Array;
}

/** Pairs are listed only if both phrases occur `leastCount` times in the text, which bounds memory. */
export function extractPhrasePairs({ source, target }: Bitext, links: Rows, leastCount: number): PhrasePairs {
  const [phrases, pairs] = [new Phrases(), new PairCounts()];
  const [sourceIds, targetIds] = [phrases.addLines(source), phrases.addLines(target)];
  const totals = new Float64Array(phrases.pairs.size);
  const counts = phrases.counts.values;
  for (let pair = 0; pair < rowCount(source); pair++) {
    const [sourceStart, targetStart] = [source.starts[pair], target.starts[pair]];
    const lengths = [source.starts[pair + 1] - sourceStart, target.starts[pair + 1] - targetStart] as const;
    eachConsistentPair(...lengths, rowAt(links, pair), (from, to, start, end) => {
      const a = sourceIds[(sourceStart + from) * LONGEST_PHRASE + to - from - 1];
      const b = targetIds[(targetStart + start) * LONGEST_PHRASE + end - start - 1];
      totals[a]++;
      totals[b]++;
      if (counts[a] >= leastCount && counts[b] >= leastCount) pairs.add(Math.min(a, b), Math.max(a, b));
    });
  }
  return { phrases, pairs, totals };
}
