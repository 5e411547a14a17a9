import { FreestyleError } from './errors.js';

export interface NumberRange {
  readonly least: number;
  readonly most?: number;
  /** Allows fractions. */
  readonly isReal?: boolean;
}

export const isInRange = (value: unknown, { least, most = Infinity, isReal }: NumberRange): boolean =>
  (isReal ? Number.isFinite(value) : Number.isSafeInteger(value)) && Number(value) >= least && Number(value) <= most;

export const describeRange = ({ least, most = Infinity, isReal }: NumberRange): string =>
  `a ${isReal ? '' : 'whole '}number ${most === Infinity ? `of at least ${least}` : `from ${least} to ${most}`}`;

/** Refuses an option that is given and out of range. */
export function checkNumber(name: string, value: unknown, range: NumberRange): void {
  if (value !== undefined && !isInRange(value, range))
    throw new FreestyleError('option', `"${name}" must be ${describeRange(range)}.`);
}

export function checkChoice(name: string, value: unknown, choices: readonly unknown[]): void {
  if (value !== undefined && !choices.includes(value))
    throw new FreestyleError('option', `"${name}" must be one of ${choices.join(', ')}.`);
}
