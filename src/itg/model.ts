import type { Bitext, PairTable } from '../core/pair-table.js';
import type { Orientations } from './chart.js';

/** A bracketing grammar in training, with its text. */
export interface ItgModel extends Orientations {
  readonly bitext: Bitext;
  readonly table: PairTable;
  /** The probability of each entry's lexical or singleton rule. */
  readonly probabilities: Float32Array;
  readonly mirrored: boolean;
  readonly beam: number;
  /** Without the prior, training is plain maximum likelihood. */
  readonly prior: boolean;
}

/** The places of the totals that an expectation step returns. */
export const Total = { logLikelihood: 0, straight: 1, parsed: 2 } as const;
