// What can be said of a candidate from its list and its source, beside the decoder's own features.
import { BleuTarget, smoothedBleu } from '../evaluate/bleu.js';
import type { Grams } from '../evaluate/ngrams.js';

/** A list with its words split and numbered. */
export interface ListText {
  readonly words: readonly (readonly string[])[];
  readonly grams: readonly Grams[];
  readonly gramKinds: number;
  readonly source: readonly string[];
}

export interface AddedFeature {
  readonly name: string;
  /** A value for each candidate. */
  readonly of: (list: ListText) => number[];
}

export const LENGTH: AddedFeature = { name: 'Rerank.length', of: ({ grams }) => grams.map(({ words }) => words) };

/** The order of a list holds what the decoder knew and its printed features leave out. */
const RANK: AddedFeature = { name: 'Rerank.rank', of: ({ grams }) => grams.map((_, at) => -Math.log(at + 1)) };

/**
 * Minimum Bayes risk in linear time: BLEU against the n-gram counts expected of the list. Scores have no common scale
 * between decoders, so a candidate's chance is taken to be inverse to its rank.
 */
export const CONSENSUS: AddedFeature = {
  name: 'Rerank.consensus',
  of({ grams, gramKinds }) {
    const total = grams.reduce((sum, _, at) => sum + 1 / (at + 1), 0);
    const expected = new Float64Array(gramKinds);
    let length = 0;
    grams.forEach(({ words, ids }, at) => {
      const chance = 1 / (at + 1) / total;
      length += chance * words;
      for (const id of ids) expected[id] += chance;
    });
    const target = new BleuTarget(expected, [length]);
    return grams.map((line) => smoothedBleu(target.count(line)));
  },
};

export const UNTRANSLATED: AddedFeature = {
  name: 'Rerank.untranslated',
  of({ words, source }) {
    const foreign = new Set(source.filter((word) => /\p{L}/u.test(word)));
    return words.map((line) => line.reduce((count, word) => count + Number(foreign.has(word)), 0));
  },
};

export const LIST_FEATURES: readonly AddedFeature[] = [LENGTH, RANK, CONSENSUS];
