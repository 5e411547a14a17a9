// Loading and responding. Nothing that this reaches imports from Node.
import { Grammar } from './grammar/grammar.js';

export { type ErrorCode, FreestyleError } from './core/errors.js';
export type { Weights } from './decode/feature.js';
export type { Controls } from './grammar/controls.js';
export type { Response, Step } from './grammar/response.js';
export type { Grammar };

/** Opens the bytes of a grammar file. */
export const loadGrammar = async (bytes: Uint8Array | ArrayBuffer): Promise<Grammar> =>
  Grammar.fromBytes(bytes instanceof Uint8Array ? bytes : new Uint8Array(bytes));
