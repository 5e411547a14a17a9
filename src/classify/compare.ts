import { placeOfBest } from '../core/lists.js';
import type { Pool } from '../core/pool.js';
import { seededRandom } from '../core/random.js';
import { type EmbeddingSettings, embeddingSettings } from '../embed/settings.js';
import type { Vectors } from '../embed/vectors.js';
import type { Example } from './examples.js';
import { FEATURE_KINDS, type FeatureKind } from './features.js';
import type { Scores } from './scores.js';
import { type Attempt, searchSettings } from './search.js';
import { holdOut, type LabelledText, labelledText, labelsOf } from './split.js';
import { RUN_TRIAL, type VectorSource } from './trial.js';

export interface CompareOptions extends Partial<EmbeddingSettings> {
  readonly seed: number;
  /** By default, every kind is tried. */
  readonly features?: FeatureKind;
  /** Used in place of vectors learned from the examples. */
  readonly vectors?: Vectors;
  readonly search?: boolean;
}

export interface Contender extends Scores {
  readonly name: string;
  readonly kind: FeatureKind;
  readonly source: VectorSource;
}

export interface Comparison {
  readonly trainingVerses: number;
  readonly heldOutVerses: number;
  /** The accuracy of always naming the commonest label of the training verses. */
  readonly guessing: number;
  /** The best first. */
  readonly contenders: readonly Contender[];
  readonly search?: { readonly best: EmbeddingSettings; readonly attempts: readonly Attempt[] };
}

const NAMES: Record<FeatureKind, string> = { mean: 'mean vectors', tfidf: 'TF-IDF vectors', words: 'bag of words' };

function guessingAccuracy(training: LabelledText, heldOut: LabelledText): number {
  const counts: number[] = Array(training.labelCount).fill(0);
  for (const label of training.labels) counts[label]++;
  const commonest = placeOfBest(counts);
  return heldOut.labels.filter((label) => label === commonest).length / heldOut.labels.length;
}

/** Scores classifiers on a held-out part. A search holds out a part of the rest, so it never sees the first. */
export async function compareClassifiers(
  pool: Pool,
  examples: readonly Example[],
  options: CompareOptions,
): Promise<Comparison> {
  const { seed, features, vectors } = options;
  const labels = labelsOf(examples);
  const random = seededRandom(seed);
  const split = (whole: readonly Example[]): { rest: Example[]; training: LabelledText; heldOut: LabelledText } => {
    const { training, heldOut } = holdOut(whole, random);
    return { rest: training, training: labelledText(training, labels), heldOut: labelledText(heldOut, labels) };
  };
  const { rest, training, heldOut } = split(examples);
  const allKinds = features ? [features] : FEATURE_KINDS;
  const vectorKinds = allKinds.filter((kind) => kind !== 'words');
  const start = embeddingSettings({ acrossLines: true, ...options }, training.text.lines.values.length);

  const contend = async (source: VectorSource, kinds: readonly FeatureKind[], suffix = ''): Promise<Contender[]> => {
    const scores = await pool.run(RUN_TRIAL, { training, heldOut, kinds, source, seed });
    return kinds.map((kind, at) => ({ name: NAMES[kind] + suffix, kind, source, ...scores[at] }));
  };
  pool.job.onProgress?.({ stage: 'Comparing features', done: 0, total: 1 });
  const contenders = await contend(vectors ?? start, allKinds);
  pool.job.onProgress?.({ stage: 'Comparing features', done: 1, total: 1 });

  let search: Comparison['search'];
  if (options.search && !vectors && vectorKinds.length > 0) {
    const { rest: _, ...inner } = split(rest);
    search = await searchSettings({
      start,
      fixed: options,
      score: async (source) => {
        const scores = await pool.run(RUN_TRIAL, { ...inner, kinds: vectorKinds, source, seed });
        return Math.max(...scores.map(({ averagePrecision }) => averagePrecision));
      },
      onRound: (done, total) => pool.job.onProgress?.({ stage: 'Searching settings', done, total }),
    });
    contenders.push(...(await contend(search.best, vectorKinds, ', searched')));
  }
  return {
    trainingVerses: training.labels.length,
    heldOutVerses: heldOut.labels.length,
    guessing: guessingAccuracy(training, heldOut),
    contenders: contenders.sort((a, b) => b.averagePrecision - a.averagePrecision),
    search,
  };
}
