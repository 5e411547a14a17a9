import { sumOf } from '../core/lists.js';
import { RowsBuilder, rowCount } from '../core/rows.js';
import { Arena } from '../core/simd.js';
import { paddedWidth, type VectorKernel, vectorKernel } from '../core/vector.js';
import type { EncodedText } from '../text/encode.js';
import { type Vocabulary, vocabularySize, wordAt } from '../text/vocabulary.js';
import { normalise, rowsByWord, type Vectors, vectorAt } from './vectors.js';

/** A vector for each of the commonest words, by id. The more a word says of a line's subject, the longer its vector. */
export interface TopicTables {
  readonly width: number;
  readonly vectors: Float32Array;
}

const MOST_WORDS = 24_000;
const MOST_FUNCTION_WORDS = 40;
/** A word that makes up this share of the text has half the weight of a rare one (Arora, Liang and Ma 2017). */
const HALF_WEIGHT_SHARE = 1e-3;
const WORDS_IN_MEAN = 5000;

const firstTopicalWord = (vocabulary: Vocabulary): number =>
  1 + Math.min(MOST_FUNCTION_WORDS, vocabularySize(vocabulary) >> 4);

/** The text without function words, and without end words, which keep company by sound and not by sense. */
export function topicalText(text: EncodedText): EncodedText {
  const { lines, vocabulary } = text;
  const [kept, first] = [new RowsBuilder(), firstTopicalWord(vocabulary)];
  for (let line = 0; line < rowCount(lines); line++) {
    for (let at = lines.starts[line]; at < lines.starts[line + 1] - 1; at++)
      if (lines.values[at] >= first) kept.push(lines.values[at]);
    kept.endRow();
  }
  return { ...text, lines: kept.build() };
}

/** Centres and weighs word vectors from any source. A word that has none gets zeros. */
export function topicTables(source: Vectors, vocabulary: Vocabulary): TopicTables {
  const rows = rowsByWord(source);
  const width = paddedWidth(source.dimensions);
  const size = Math.min(vocabularySize(vocabulary), MOST_WORDS);
  const known: { word: number; vector: Float32Array }[] = [];
  for (let word = firstTopicalWord(vocabulary); word < size; word++) {
    const row = rows.get(wordAt(vocabulary, word));
    if (row !== undefined) known.push({ word, vector: vectorAt(source, row) });
  }
  const common = known.slice(0, WORDS_IN_MEAN);
  const mean = new Float32Array(source.dimensions).map(
    (_, at) => common.reduce((sum, { vector }) => sum + vector[at], 0) / common.length,
  );
  const tokens = sumOf(vocabulary.counts);
  const vectors = new Float32Array(((known.at(-1)?.word ?? 0) + 1) * width);
  for (const { word, vector } of known) {
    const centred = vector.map((value, at) => value - mean[at]);
    normalise(centred);
    const weight = 1 / (1 + vocabulary.counts[word] / tokens / HALF_WEIGHT_SHARE);
    vectors.set(
      centred.map((value) => weight * value),
      word * width,
    );
  }
  return { width, vectors };
}

export class TopicSpace {
  /** The squared length of each word's vector. Words past the end have none. */
  readonly squares: Float32Array;
  private readonly kernel: VectorKernel;
  private readonly width: number;
  private readonly vectorsAddress: number;
  private readonly sum: Float32Array;

  constructor({ width, vectors }: TopicTables) {
    const arena = new Arena(vectors.byteLength + 4 * width);
    this.kernel = vectorKernel(arena);
    this.width = width;
    this.vectorsAddress = arena.copy(vectors).byteOffset;
    this.sum = arena.allocate(Float32Array, width);
    this.squares = new Float32Array(vectors.length / width).map((_, word) =>
      this.kernel.dot(this.address(word), this.address(word), width),
    );
  }

  has(word: number): boolean {
    return word > 0 && word < this.squares.length && this.squares[word] > 0;
  }

  /** How far each word's vector reaches in the direction of a weighted sum of words. */
  reachTowards(words: ReadonlyMap<number, number>): Float32Array {
    const { kernel, sum, width } = this;
    const direction = sum.byteOffset;
    sum.fill(0);
    for (const [word, weight] of words)
      if (this.has(word)) kernel.addScaled(direction, this.address(word), weight, width);
    normalise(sum);
    const reaches = new Float32Array(this.squares.length);
    for (let word = 0; word < reaches.length; word++) reaches[word] = kernel.dot(direction, this.address(word), width);
    return reaches;
  }

  private address(word: number): number {
    return this.vectorsAddress + 4 * word * this.width;
  }
}
