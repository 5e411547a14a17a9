// What can be said of a candidate from its list and its source, beside the decoder's own features.
import type { Grams } from '../evaluate/ngrams.js';
import { consensusOf } from './consensus.js';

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

export const CONSENSUS: AddedFeature = {
  name: 'Rerank.consensus',
  of: ({ grams, gramKinds }) => consensusOf(grams, gramKinds),
};

export const UNTRANSLATED: AddedFeature = {
  name: 'Rerank.untranslated',
  of({ words, source }) {
    const foreign = new Set(source.filter((word) => /\p{L}/u.test(word)));
    return words.map((line) => line.reduce((count, word) => count + Number(foreign.has(word)), 0));
  },
};

export const LIST_FEATURES: readonly AddedFeature[] = [LENGTH, RANK, CONSENSUS];
