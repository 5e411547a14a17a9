// Which words end lines near each other. Sound classes are learned from this, and not from the rhymes that a model
// believes in, because such beliefs confirm themselves: "do" would stay with "go".
import { areFresh, eachStretch, type LineEnds } from './line-ends.js';
import { REACH } from './topologies.js';
import { ONE_LINK, type WordGraph, WordGraphBuilder } from './word-graph.js';
import type { Word } from './words.js';

const USUAL_END_SHARE = 0.03;
const LEAST_WEIGHT = 0.3;
/** Neighbours that end in the same two letters are seldom there by chance. */
const ALIKE_WEIGHT = 2;

/** Whether two lines end in different words that can be heard, and are not a repeat. */
export function areComparable(ends: LineEnds, words: readonly Word[], a: number, b: number): boolean {
  const first = ends.lastWords[a];
  const second = ends.lastWords[b];
  return first !== second && areFresh(ends, a, b) && !words[first].isSilent && !words[second].isSilent;
}

export function neighbourGraph(ends: LineEnds, words: readonly Word[], counts: Int32Array): WordGraph {
  const { lastWords, passageStarts } = ends;
  const eachPair = (distance: number, visit: (line: number, other: number) => void): void =>
    eachStretch(passageStarts, (from, to) => {
      for (let line = from + distance; line < to; line++) {
        if (areComparable(ends, words, line, line - distance)) visit(line, line - distance);
      }
    });

  // Like spelling shows at which distances this corpus rhymes.
  const spellings = Int32Array.from(words, ({ suffixes }) => suffixes[1]);
  const rates = Array.from({ length: REACH - 1 }, (_, back) => {
    let [alike, all] = [1 / (back + 1), 1];
    eachPair(back + 1, (line, other) => {
      if (spellings[lastWords[line]] === spellings[lastWords[other]]) alike++;
      all++;
    });
    return alike / all;
  });
  // A word that seldom ends a line, such as "the", mostly does so where a line was broken in the wrong place.
  const trust = new Float32Array(words.length);
  for (const word of lastWords) trust[word] += 1 / (USUAL_END_SHARE * counts[word]);
  const builder = new WordGraphBuilder();
  rates.forEach((rate, back) => {
    const weight = (rate / Math.max(...rates)) ** 1.5;
    if (weight < LEAST_WEIGHT) return;
    eachPair(back + 1, (line, other) => {
      const [a, b] = [lastWords[line], lastWords[other]];
      const trusted = weight * Math.min(1, trust[a]) * Math.min(1, trust[b]);
      const whole = Math.round(trusted * ONE_LINK * (spellings[a] === spellings[b] ? ALIKE_WEIGHT : 1));
      if (whole > 0) builder.add(a, b, line, whole);
    });
  });
  return builder.build(words.length);
}
