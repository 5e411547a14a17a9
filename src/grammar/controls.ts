import { checkNumber } from '../core/check.js';
import { FreestyleError } from '../core/errors.js';
import { MOST_BEAM } from '../decode/decoder.js';

export const MOST_RESPONSES = 500;
export const MOST_SYLLABLES = 40;
export const MOST_TEMPERATURE = 10;

/** What a caller may ask of a response. */
export interface Controls {
  /** How many different responses to give, at most. The default is 1. */
  readonly count?: number;
  readonly endWith?: string;
  readonly include?: readonly string[];
  readonly syllables?: number;
  /** Words to stay near, beside the challenge's own. */
  readonly topic?: string;
  /** 0, the default, gives the best line; more gives more chance. */
  readonly temperature?: number;
  readonly seed?: number;
  /** Allows slurs and explicit words. */
  readonly explicit?: boolean;
  /** More words to leave out. */
  readonly block?: readonly string[];
  /** Earlier lines of the exchange, oldest first. None is said again, and the last few colour the subject. */
  readonly history?: readonly string[];
  /** Suffixes kept at each step of the search. */
  readonly beam?: number;
}

const isText = (value: unknown): boolean => typeof value === 'string';
const isTexts = (value: unknown): boolean => Array.isArray(value) && value.every(isText);

const KINDS: readonly [name: keyof Controls, isRight: (value: unknown) => boolean, kind: string][] = [
  ['endWith', isText, 'a word'],
  ['topic', isText, 'text'],
  ['include', isTexts, 'a list of words'],
  ['block', isTexts, 'a list of words'],
  ['history', isTexts, 'a list of lines'],
  ['explicit', (value) => typeof value === 'boolean', 'true or false'],
];

/** Controls also come as JSON and from untyped callers. */
export function checkControls(controls: Controls): void {
  checkNumber('count', controls.count, { least: 1, most: MOST_RESPONSES });
  checkNumber('syllables', controls.syllables, { least: 1, most: MOST_SYLLABLES });
  checkNumber('temperature', controls.temperature, { least: 0, most: MOST_TEMPERATURE, isReal: true });
  checkNumber('seed', controls.seed, { least: 0 });
  checkNumber('beam', controls.beam, { least: 1, most: MOST_BEAM });
  for (const [name, isRight, kind] of KINDS) {
    if (controls[name] !== undefined && !isRight(controls[name]))
      throw new FreestyleError('option', `"${name}" must be ${kind}.`);
  }
}
