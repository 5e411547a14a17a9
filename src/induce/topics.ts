import { FreestyleError } from '../core/errors.js';
import { type TopicTables, topicalText, topicTables } from '../embed/topics.js';
import { trainVectors } from '../embed/train.js';
import { parseVectors } from '../embed/vector-file.js';
import type { Vectors } from '../embed/vectors.js';
import type { EncodedText } from '../text/encode.js';
import { allWords, type Vocabulary } from '../text/vocabulary.js';
import type { NamedText } from './options.js';

const DIMENSIONS = 64;
/** Passes make up for a small corpus, and a window that reaches further makes up for few meetings. */
const TOKENS_READ = 9e6;
const MOST_EPOCHS = 20;
const SMALL_TEXT_TOKENS = 500_000;

export interface TopicInput {
  readonly text: EncodedText;
  /** Taken in place of those that the text would give. */
  readonly vectors?: Vectors;
  readonly seed: number;
}

export function outsideVectors({ name, text }: NamedText, vocabulary: Vocabulary): Vectors {
  const vectors = parseVectors(text, name, new Set(allWords(vocabulary)));
  if (vectors.words.length > 0) return vectors;
  throw new FreestyleError('input', `${name} has no word of the corpus. Give vectors for its language, or none.`);
}

function ownVectors(text: EncodedText, seed: number): Vectors {
  const tokens = text.lines.values.length;
  const isSmall = tokens < SMALL_TEXT_TOKENS;
  return trainVectors({
    text,
    seed,
    model: 'skipgram',
    dimensions: DIMENSIONS,
    acrossLines: true,
    learningRate: 0.04,
    window: isSmall ? 12 : 8,
    minCount: isSmall ? 1 : 5,
    epochs: Math.max(1, Math.min(MOST_EPOCHS, Math.round(TOKENS_READ / tokens))),
  });
}

export const learnTopics = ({ text, vectors, seed }: TopicInput): TopicTables =>
  topicTables(vectors ?? ownVectors(topicalText(text), seed), text.vocabulary);
