import type { Bitext, PairTable } from '../core/pair-table.js';
import type { Orientations } from '../itg/chart.js';
import type { Lexicon } from './lexicon.js';

export const MODEL_KINDS = ['ibm1', 'diagonal', 'hmm', 'itg'] as const;
export type ModelKind = (typeof MODEL_KINDS)[number];

/** Forward, each target word comes from a source word or from none. Arrays by entry hold both directions in turn. */
export const FORWARD = 0;
export const REVERSE = 1;
export const DIRECTIONS = [FORWARD, REVERSE] as const;

/** What the models know about word order. */
export interface OrderParameters extends Orientations {
  /** By direction, how closely the diagonal model keeps to the diagonal. */
  readonly tensions: readonly number[];
  readonly jumps: Float32Array;
}

/** A model at work on a text. */
export interface AlignModel extends OrderParameters {
  readonly kind: ModelKind;
  /** A link counts only as far as both directions agree on it. */
  readonly agreement: boolean;
  readonly bitext: Bitext;
  readonly table: PairTable;
  readonly lexicon: Lexicon;
}

/** The places of the totals that an expectation step returns. The last ones are for word order, as each model likes. */
export const Total = { logLikelihood: 0, order: 1 } as const;
