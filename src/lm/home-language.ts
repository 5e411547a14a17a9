// Finds a corpus's stray languages with no samples: a mixture of two unigram models over its verses.
import { sumOf } from '../core/lists.js';
import type { EncodedText } from '../text/encode.js';
import { vocabularySize } from '../text/vocabulary.js';

/** Where a word belongs. A word of both kinds of verse, and every word of a corpus in one language, is `shared`. */
export const Tongue = { shared: 0, home: 1, stray: -1 } as const;

const ROUNDS = 6;
const COMMON_WORDS = 300;
/** In nats a word. Verses on two subjects differ by far less than this in their common words. */
const LEAST_DIFFERENCE = 0.6;
const OWNING_SHARE = 0.9;
/** A verse with fewer different words is a chant, in no language. */
const FEWEST_WORDS = 16;

/** A `Tongue` for each word. The home language is that of the commonest word. */
export function findTongues({ lines, verseStarts, vocabulary }: EncodedText): Int8Array {
  const size = vocabularySize(vocabulary);
  const verses = Array.from(verseStarts.subarray(1), (end, verse) =>
    lines.values.subarray(lines.starts[verseStarts[verse]], lines.starts[end]),
  );
  const telling = verses.filter((words) => new Set(words.subarray(0, 4 * FEWEST_WORDS)).size >= FEWEST_WORDS);
  let strays = telling.filter((words) => !words.includes(1));
  const strayCounts = new Int32Array(size);
  const evidence = new Float32Array(COMMON_WORDS + 1);
  const weigh = (words: Int32Array): number =>
    words.reduce((sum, word) => sum + evidence[Math.min(word, COMMON_WORDS)], 0);
  let strayTokens = 0;

  for (let round = 0; round <= ROUNDS; round++) {
    if (round > 0)
      strays = telling.filter((words) => weigh(words) > (LEAST_DIFFERENCE * round * words.length) / ROUNDS / 2);
    strayCounts.fill(0);
    for (const words of strays) for (const word of words) strayCounts[word]++;
    strayTokens = sumOf(strayCounts);
    for (let word = 1; word <= COMMON_WORDS; word++) {
      // The last entry stands for all rarer words together.
      const [all, stray] = [vocabulary.counts, strayCounts].map((counts) =>
        sumOf(counts.subarray(word, word < COMMON_WORDS ? word + 1 : size)),
      );
      evidence[word] = Math.log(
        (stray + 0.5) / (strayTokens + 1) / ((all - stray + 0.5) / (lines.values.length - strayTokens + 1)),
      );
    }
  }

  const tongues = new Int8Array(size);
  if (strays.reduce((sum, words) => sum + weigh(words), 0) <= LEAST_DIFFERENCE * strayTokens) return tongues;
  return tongues.map((_, word) => {
    const strayShare = strayCounts[word] / vocabulary.counts[word];
    if (strayShare >= OWNING_SHARE) return Tongue.stray;
    return strayCounts[word] === 0 || strayShare < ((1 - OWNING_SHARE) * strayTokens) / lines.values.length
      ? Tongue.home
      : Tongue.shared;
  });
}
