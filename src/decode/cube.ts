// Cube pruning (Chiang 2007, section 5.3.4). One side of the cube is the suffixes, the other the words for each, in
// order; only the corner that looks best is ever scored.
import type { Ranking } from './ranking.js';
import type { Suffix } from './suffix.js';

/** A suffix with words to put before it. `base` plus a word's gain estimates the result. */
export interface Lane {
  readonly suffix: Suffix;
  /** Or the way to make one that is costly, and that the search may never reach. `estimate` is then a guess. */
  ranking: Ranking | (() => Ranking);
  readonly base: number;
  /** Shared by the lanes of one suffix, so that no word is tried twice. */
  readonly tried: number[];
  next: number;
  estimate: number;
}

/** Refused extensions cost time too, but must not starve the beam. */
const REFUSAL_COST = 0.25;
/** How far past an even share of the budget one end word may go. */
const SLACK = 1.3;

function sink(heap: Lane[], from: number): void {
  const lane = heap[from];
  let at = from;
  for (let child = 2 * at + 1; child < heap.length; at = child, child = 2 * at + 1) {
    if (child + 1 < heap.length && heap[child + 1].estimate > heap[child].estimate) child++;
    if (heap[child].estimate <= lane.estimate) break;
    heap[at] = heap[child];
  }
  heap[at] = lane;
}

function aim(lane: Lane): void {
  if (typeof lane.ranking === 'function') return;
  lane.estimate = lane.next < lane.ranking.words.length ? lane.base + lane.ranking.gains[lane.next] : -Infinity;
}

/** Scores up to `budget` extensions, the likeliest first, and gives those that `extend` accepts. */
export function pruneCube(
  heap: Lane[],
  budget: number,
  endWords: number,
  extend: (rest: Suffix, word: number) => Suffix | undefined,
): Suffix[] {
  const byEndWord = new Map(heap.map(({ suffix }) => [suffix.lastWord, 0]));
  const share = SLACK * budget * Math.max(1 / byEndWord.size, 1 / endWords);
  for (const lane of heap) aim(lane);
  for (let at = (heap.length >> 1) - 1; at >= 0; at--) sink(heap, at);
  const made: Suffix[] = [];
  for (let spent = 0; spent < budget && heap[0]?.estimate > -Infinity; sink(heap, 0)) {
    const lane = heap[0];
    const taken = byEndWord.get(lane.suffix.lastWord) ?? 0;
    if (taken >= share) {
      lane.estimate = -Infinity;
      continue;
    }
    if (typeof lane.ranking === 'function') {
      lane.ranking = lane.ranking();
      aim(lane);
      continue;
    }
    const word = lane.ranking.words[lane.next++];
    aim(lane);
    if (lane.tried.includes(word)) continue;
    lane.tried.push(word);
    const suffix = extend(lane.suffix, word);
    spent += suffix ? 1 : REFUSAL_COST;
    if (!suffix) continue;
    made.push(suffix);
    byEndWord.set(lane.suffix.lastWord, taken + 1);
  }
  return made;
}
