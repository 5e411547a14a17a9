import { type ArchiveFormat, packArchive, unpackArchive } from '../core/archive.js';
import { placeOfBest } from '../core/lists.js';
import type { Pool } from '../core/pool.js';
import type { Verse } from '../corpus/song.js';
import { encodeVerses } from '../text/encode.js';
import type { Contender } from './compare.js';
import type { Example } from './examples.js';
import { labelledText, labelsOf } from './split.js';
import { FIT_MODELS, type Fitted, predict } from './trial.js';

export interface Classifier extends Fitted {
  readonly labels: readonly string[];
}

export interface Verdict {
  readonly label: string;
  readonly probability: number;
}

export const CLASSIFIER_FORMAT: ArchiveFormat = {
  magic: 'FREECLAS',
  version: 1,
  noun: 'classifier',
  maker: 'freestyle classify train',
};

const BATCH_VERSES = 10_000;

/** Learns from all the examples, in the way of one contender of a comparison. */
export async function trainClassifier(
  pool: Pool,
  examples: readonly Example[],
  { kind, source }: Pick<Contender, 'kind' | 'source'>,
  seed: number,
): Promise<Classifier> {
  const labels = labelsOf(examples);
  const [fitted] = await pool.run(FIT_MODELS, {
    training: labelledText(examples, labels),
    kinds: [kind],
    source,
    seed,
  });
  return { ...fitted, labels };
}

export function labelVerses(classifier: Classifier, verses: readonly Verse[]): Verdict[] {
  const { labels } = classifier;
  const verdicts: Verdict[] = [];
  for (let first = 0; first < verses.length; first += BATCH_VERSES) {
    for (const chances of predict(classifier, encodeVerses(verses.slice(first, first + BATCH_VERSES)), labels.length)) {
      const best = placeOfBest(chances);
      verdicts.push({ label: labels[best], probability: chances[best] });
    }
  }
  return verdicts;
}

export const packClassifier = (classifier: Classifier): Uint8Array => packArchive(CLASSIFIER_FORMAT, classifier);

export const unpackClassifier = (bytes: Uint8Array, name: string): Classifier =>
  unpackArchive(CLASSIFIER_FORMAT, bytes, name);
