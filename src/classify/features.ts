import { rowCount } from '../core/rows.js';
import { normalise, rowsByWord, type Vectors, vectorAt } from '../embed/vectors.js';
import type { EncodedText } from '../text/encode.js';
import { allWords } from '../text/vocabulary.js';
import { type Bags, bagsOf, inverseFrequencies } from './bags.js';
import type { Features } from './logistic.js';

/** A verse is its words themselves, the mean of their vectors, or that mean weighted by TF-IDF. */
export const FEATURE_KINDS = ['words', 'mean', 'tfidf'] as const;
export type FeatureKind = (typeof FEATURE_KINDS)[number];

interface Embedding {
  readonly dimensions: number;
  readonly values: Float32Array;
  /** Each dimension is shifted and scaled to a mean of 0 and a variance of 1 over the training verses. */
  readonly centres: Float32Array;
  readonly scales: Float32Array;
}

/** All that turns a verse into features. The last feature is always a constant, whose weights are the labels' biases. */
export interface FeatureSpace {
  readonly words: readonly string[];
  readonly wordWeights: Float32Array;
  /** Absent for a bag of words. */
  readonly embedding?: Embedding;
}

const WORD_BIAS = 0.1;

function wordFeatures(bags: Bags, wordWeights: Float32Array): Features {
  const starts = bags.starts.map((start, verse) => start + verse);
  const values = new Int32Array(bags.values.length + rowCount(bags)).fill(wordWeights.length);
  const amounts = new Float32Array(values.length).fill(WORD_BIAS);
  for (let verse = 0; verse < rowCount(bags); verse++) {
    for (let at = bags.starts[verse]; at < bags.starts[verse + 1]; at++) {
      values[at + verse] = bags.values[at];
      amounts[at + verse] = (1 + Math.log(bags.uses[at])) * wordWeights[bags.values[at]];
    }
    normalise(amounts.subarray(starts[verse], starts[verse + 1] - 1));
  }
  return { starts, values, amounts, featureCount: wordWeights.length + 1 };
}

/** A verse without a known word stands at the centre. */
function meanFeatures(
  bags: Bags,
  wordWeights: Float32Array,
  { dimensions, values, centres, scales }: Embedding,
): Features {
  const featureCount = dimensions + 1;
  const amounts = new Float32Array(rowCount(bags) * featureCount);
  for (let verse = 0; verse < rowCount(bags); verse++) {
    const mean = amounts.subarray(verse * featureCount, (verse + 1) * featureCount);
    let total = 0;
    for (let at = bags.starts[verse]; at < bags.starts[verse + 1]; at++) {
      const [weight, row] = [bags.uses[at] * wordWeights[bags.values[at]], bags.values[at] * dimensions];
      for (let column = 0; column < dimensions; column++) mean[column] += weight * values[row + column];
      total += weight;
    }
    for (let column = 0; total > 0 && column < dimensions; column++) {
      mean[column] = (mean[column] / total - centres[column]) * scales[column];
    }
    mean[dimensions] = 1;
  }
  const starts = bags.starts.map((_, verse) => verse * featureCount);
  return { starts, values: new Int32Array(amounts.length).map((_, at) => at % featureCount), amounts, featureCount };
}

export function featuresOf({ words, wordWeights, embedding }: FeatureSpace, text: EncodedText): Features {
  const bags = bagsOf(text, words);
  return embedding ? meanFeatures(bags, wordWeights, embedding) : wordFeatures(bags, wordWeights);
}

/** The space of the `mostWords` commonest words of a training text. */
export function wordSpace(text: EncodedText, mostWords: number): FeatureSpace {
  const words = allWords(text.vocabulary).slice(1, mostWords + 1);
  return { words, wordWeights: inverseFrequencies(bagsOf(text, words), words.length) };
}

/** The space of all the words of `vectors`, so that those which the training text lacks count in new verses too. */
export function vectorSpace(text: EncodedText, vectors: Vectors, kind: 'mean' | 'tfidf'): FeatureSpace {
  const { dimensions } = vectors;
  const rows = [...rowsByWord(vectors)].filter(([word]) => word === word.toLowerCase());
  const words = rows.map(([word]) => word);
  const values = new Float32Array(words.length * dimensions);
  for (const [place, [, row]] of rows.entries()) values.set(vectorAt(vectors, row), place * dimensions);
  const bags = bagsOf(text, words);
  const wordWeights =
    kind === 'tfidf' ? inverseFrequencies(bags, words.length) : new Float32Array(words.length).fill(1);

  const embedding = {
    dimensions,
    values,
    centres: new Float32Array(dimensions),
    scales: new Float32Array(dimensions).fill(1),
  };
  const { amounts, featureCount } = meanFeatures(bags, wordWeights, embedding);
  for (let column = 0; column < dimensions; column++) {
    let [sum, squares] = [0, 0];
    for (let at = column; at < amounts.length; at += featureCount) sum += amounts[at];
    const centre = sum / rowCount(bags);
    for (let at = column; at < amounts.length; at += featureCount) squares += (amounts[at] - centre) ** 2;
    embedding.centres[column] = centre;
    embedding.scales[column] = squares > 0 ? Math.sqrt(rowCount(bags) / squares) : 0;
  }
  return { words, wordWeights, embedding };
}
