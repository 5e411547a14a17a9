// Interpolated modified Kneser-Ney smoothing (Chen and Goodman 1998, section 3).
import { type LineIndex, ORDER } from './line-index.js';
import type { NgramLevel, NgramTables } from './ngram-model.js';
import { type CountedLevel, countNgrams } from './ngram-trie.js';

/** For a corpus so small or repetitive that its counts of counts give no sensible discounts. */
const FALLBACK_DISCOUNTS = [0, 0.5, 1, 1.5];

/** Below the top level an n-gram counts once for each word that precedes it, unless it opens a line. */
function adjustedCounts(levels: readonly CountedLevel[], depth: number): Int32Array {
  const { counts } = levels[depth];
  if (depth === ORDER - 1) return counts;
  const adjusted = new Int32Array(counts.length);
  const { shorter } = levels[depth + 1];
  for (let node = 0; node < shorter.length; node++) adjusted[shorter[node]]++;
  for (let node = 0; node < counts.length; node++) adjusted[node] ||= counts[node];
  return adjusted;
}

/** What is taken from counts of 0, 1, 2, and 3 or more (equation 26). */
function discountsOf(counts: Int32Array): number[] {
  const seen = [0, 0, 0, 0, 0];
  for (let node = 0; node < counts.length; node++) if (counts[node] <= 4) seen[counts[node]]++;
  const y = seen[1] / (seen[1] + 2 * seen[2]);
  const discounts = [1, 2, 3].map((count) => count - ((count + 1) * y * seen[count + 1]) / seen[count]);
  return discounts.every((discount, at) => discount > 0 && discount < at + 1) ? [0, ...discounts] : FALLBACK_DISCOUNTS;
}

function smoothLevel(
  level: CountedLevel,
  counts: Int32Array,
  lower: Float32Array,
): { probabilities: Float32Array; backoffs: Float32Array } {
  const { starts, shorter } = level;
  const discounts = discountsOf(counts);
  const probabilities = new Float32Array(counts.length);
  const backoffs = new Float32Array(starts.length - 1);
  for (let context = 0; context < backoffs.length; context++) {
    let total = 0;
    let freed = 0;
    for (let node = starts[context]; node < starts[context + 1]; node++) {
      total += counts[node];
      freed += discounts[Math.min(counts[node], 3)];
    }
    if (total === 0) continue;
    backoffs[context] = Math.log(freed / total);
    for (let node = starts[context]; node < starts[context + 1]; node++) {
      probabilities[node] =
        (counts[node] - discounts[Math.min(counts[node], 3)] + freed * lower[shorter[node]]) / total;
    }
  }
  return { probabilities, backoffs };
}

export function estimateNgrams(index: LineIndex, vocabularySize: number): NgramTables {
  const counted = countNgrams(index, vocabularySize);
  // Unigrams are smoothed towards an even share for every word and for the unknown one.
  const evenShare = 1 / (vocabularySize + 1);
  let lower: Float32Array = Float32Array.of(evenShare);
  const levels = counted.map((level, depth): NgramLevel => {
    const { probabilities, backoffs } = smoothLevel(level, adjustedCounts(counted, depth), lower);
    lower = probabilities;
    const logProbs = new Float32Array(probabilities.length);
    for (let node = 0; node < logProbs.length; node++) logProbs[node] = Math.log(probabilities[node]);
    const [counts, ranks] = [level.counts, level.ranks].map((values) =>
      depth < ORDER - 1 ? values : new Int32Array(0),
    );
    return { words: level.words, starts: level.starts, counts, ranks, logProbs, backoffs };
  });
  return { levels, tokenCount: index.sorted.length, unknownLogProb: levels[0].backoffs[0] + Math.log(evenShare) };
}
