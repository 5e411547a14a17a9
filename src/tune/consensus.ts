// Minimum Bayes risk: the line that is most like the other good lines of its list is the safest one.

import { placeOfBest } from '../core/lists.js';
import { BleuTarget, smoothedBleu, tokensOf } from '../evaluate/bleu.js';
import { type Grams, NgramIndex } from '../evaluate/ngrams.js';

/**
 * Each line's BLEU against the n-gram counts expected of the list, which takes linear time. Scores have no common
 * scale between decoders, so a line's chance is taken to be inverse to its rank.
 */
export function consensusOf(ranked: readonly Grams[], gramKinds: number): number[] {
  const total = ranked.reduce((sum, _, at) => sum + 1 / (at + 1), 0);
  const expected = new Float64Array(gramKinds);
  let length = 0;
  ranked.forEach(({ words, ids }, at) => {
    const chance = 1 / (at + 1) / total;
    length += chance * words;
    for (const id of ids) expected[id] += chance;
  });
  const target = new BleuTarget(expected, [length]);
  return ranked.map((line) => smoothedBleu(target.count(line)));
}

/** The place of the line that the list agrees on most, once it is ranked by these scores. */
export function placeByVote(texts: readonly string[], scores: readonly number[]): number {
  const places = [...texts.keys()].sort((a, b) => scores[b] - scores[a]);
  const index = new NgramIndex();
  const ranked = places.map((place) => index.add(tokensOf(texts[place])));
  return places[placeOfBest(consensusOf(ranked, index.size))];
}
