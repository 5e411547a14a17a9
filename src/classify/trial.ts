import { task } from '../core/pool.js';
import { paddedWidth } from '../core/vector.js';
import type { EmbeddingSettings } from '../embed/settings.js';
import { trainVectors } from '../embed/train.js';
import type { Vectors } from '../embed/vectors.js';
import type { EncodedText } from '../text/encode.js';
import { type FeatureKind, type FeatureSpace, featuresOf, vectorSpace, wordSpace } from './features.js';
import { fitLogistic, predictLogistic } from './logistic.js';
import { type Scores, scorePredictions } from './scores.js';
import type { LabelledText } from './split.js';

/** Vectors, or the settings with which to learn them from the training verses. */
export type VectorSource = Vectors | EmbeddingSettings;

export interface Fitted {
  readonly space: FeatureSpace;
  readonly weights: Float32Array;
}

export interface Fitting {
  readonly training: LabelledText;
  readonly kinds: readonly FeatureKind[];
  readonly source: VectorSource;
  readonly seed: number;
}

/** A bag of words has length 1 and a mean vector has about 1 in each dimension, so their weights differ in scale. */
const PENALTIES: Record<FeatureKind, number> = { words: 0.005, mean: 10, tfidf: 10 };
/** With many labels, a bag of words leaves out its rarest words to stay within this. */
const MOST_WEIGHTS = 8e6;

/** One model for each kind of features. */
export function fitModels({ training, kinds, source, seed }: Fitting): Fitted[] {
  const { text, labels, labelCount } = training;
  let vectors: Vectors | undefined;
  const spaceOf = (kind: FeatureKind): FeatureSpace => {
    if (kind === 'words') return wordSpace(text, Math.floor(MOST_WEIGHTS / paddedWidth(labelCount)));
    vectors ??= 'values' in source ? source : trainVectors({ ...source, text, seed });
    return vectorSpace(text, vectors, kind);
  };
  return kinds.map((kind) => {
    const space = spaceOf(kind);
    return { space, weights: fitLogistic(featuresOf(space, text), labels, labelCount, PENALTIES[kind]) };
  });
}

export const predict = ({ space, weights }: Fitted, text: EncodedText, labelCount: number): Float32Array[] =>
  predictLogistic(featuresOf(space, text), weights, labelCount);

/** Scores each kind of features on verses that neither the vectors nor the weights have seen. */
export function runTrial({ heldOut, ...fitting }: Fitting & { heldOut: LabelledText }): Scores[] {
  return fitModels(fitting).map((model) =>
    scorePredictions(predict(model, heldOut.text, heldOut.labelCount), heldOut.labels),
  );
}

export const FIT_MODELS = task('classify/trial', fitModels);
export const RUN_TRIAL = task('classify/trial', runTrial);
