// CKY under straight rules alone. Every bracketing of a rule sequence gives the same line, so only the right-branching
// one is kept: each span runs to the challenge's end, and a suffix has one cell for each place where its span may start.
import { NO_WORD } from '../text/vocabulary.js';
import type { RuleUse } from './feature.js';
import { ANY_WORD, type Edge, type Forest } from './forest.js';
import type { Suffix } from './suffix.js';

function relax(inside: number[], edge: Edge, tail: readonly number[], chosen?: Edge[]): void {
  const score = tail[edge.to] + edge.score;
  if (score <= inside[edge.from]) return;
  inside[edge.from] = score;
  if (chosen) chosen[edge.from] = edge;
}

/** Fills the cells of a suffix from those of its tails. Gives its best rule score, with a guess at the rules to come. */
export function fillCells(forest: Forest, suffix: Suffix, chosen?: Edge[]): number {
  const { insertions, rewrites, copies, deletions, outside } = forest;
  const { word, rest } = suffix;
  const end = rewrites.length;
  const inside = [-Infinity];
  for (let at = 0; at < end; at++) inside.push(-Infinity);
  let best = -Infinity;

  if (suffix.length === 0) inside[end] = 0;
  else {
    for (let at = 0; at <= end; at++) {
      if (at < end) relax(inside, copies[at].target[0] === word ? copies[at] : rewrites[at], rest.inside, chosen);
      relax(inside, insertions[at], rest.inside, chosen);
    }
    let tail = rest;
    for (
      let phrase = forest.phrases.longer?.get(word);
      phrase;
      phrase = phrase.longer?.get(tail.word), tail = tail.rest
    ) {
      for (const edge of phrase.edges) relax(inside, edge, tail.inside, chosen);
      for (const { edge, word: next } of phrase.unfinished) {
        // A rule that is half written has earned half of any reward.
        const hope = tail.inside[edge.to] + Math.min(edge.score, edge.score / 2) + outside[edge.from];
        if (hope <= best) continue;
        best = hope;
        suffix.promised = next;
      }
    }
  }

  let bestCell = -Infinity;
  for (let at = end; at >= 0; at--) {
    if (at < end) relax(inside, deletions[at], inside, chosen);
    if (inside[at] + outside[at] <= bestCell) continue;
    bestCell = inside[at] + outside[at];
    suffix.cell = at;
  }
  if (bestCell > best) suffix.promised = NO_WORD;
  suffix.inside = inside;
  return Math.max(best, bestCell);
}

/** The best sequence of rules that turns the whole challenge into these words. */
export function derivationOf(forest: Forest, words: Suffix): RuleUse[] {
  const uses: RuleUse[] = [];
  for (let [suffix, cell] = [words, 0]; suffix.length > 0 || cell < forest.rewrites.length; ) {
    const chosen: Edge[] = [];
    fillCells(forest, suffix, chosen);
    const { from, to, target, entry } = chosen[cell];
    uses.push({ from, to, entry, target: target[0] === ANY_WORD ? [suffix.word] : target });
    for (const _ of target) suffix = suffix.rest;
    cell = to;
  }
  return uses;
}
