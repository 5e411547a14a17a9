import { RowsBuilder, rowAt, rowCount } from '../core/rows.js';
import { allWords, firstContentWord, type Vocabulary } from '../text/vocabulary.js';
import type { Associations } from './associations.js';
import { nearestNeighbours } from './neighbours.js';
import type { Vectors } from './vectors.js';

const NEIGHBOURS = +(process.env.NN ?? 60);
/** Words that get neighbours, and words that may be one, counted from the commonest. */
const MOST_WORDS = 20_000;
const MOST_CANDIDATES = +(process.env.NC ?? 5000);
const NEAREST_STRENGTH = +(process.env.NS ?? 0.8);

export interface NeighbourInput {
  readonly counted: Associations;
  readonly vocabulary: Vocabulary;
  readonly vectors: Vectors;
}

/** Adds each word's neighbours by cosine to its counted associations. Only ranks count, as cosines vary by source. */
export function addNeighbours({ counted, vocabulary, vectors }: NeighbourInput): Associations {
  const first = firstContentWord(vocabulary);
  const content = allWords(vocabulary).slice(first);
  const neighbours = nearestNeighbours(
    vectors,
    content.slice(0, MOST_WORDS),
    content.slice(0, MOST_CANDIDATES),
    NEIGHBOURS,
  );
  const words = new RowsBuilder();
  const strengths: number[] = [];
  for (let word = 0; word < rowCount(counted.words); word++) {
    const start = counted.words.starts[word];
    const merged = new Map(
      Array.from(rowAt(counted.words, word), (other, at) => [other, counted.strengths[start + at]]),
    );
    for (const [rank, { index }] of (neighbours[word - first] ?? []).entries()) {
      merged.set(
        first + index,
        (merged.get(first + index) ?? 0) + NEAREST_STRENGTH * (1 - Math.sqrt(rank / NEIGHBOURS)),
      );
    }
    words.addRow([...merged.keys()]);
    strengths.push(...merged.values());
  }
  return { words: words.build(), strengths: Float32Array.from(strengths) };
}
