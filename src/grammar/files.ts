import { fileURLToPath } from 'node:url';
import { FreestyleError } from '../core/errors.js';
import { checkOutput, readShared, writeOutput } from '../core/files.js';
import { GRAMMAR_FORMAT } from './format.js';
import { Grammar } from './grammar.js';

export const STARTER = fileURLToPath(new URL('../../grammars/starter.itg', import.meta.url));

/** Opens a grammar from a path or from a file's bytes. With neither, it opens the starter grammar. */
export async function loadGrammar(source: string | URL | Uint8Array | ArrayBuffer = STARTER): Promise<Grammar> {
  if (source instanceof ArrayBuffer) return Grammar.fromBytes(new Uint8Array(source));
  if (source instanceof Uint8Array) return Grammar.fromBytes(source);
  const path = source instanceof URL ? fileURLToPath(source) : source;
  if (typeof path !== 'string') throw new FreestyleError('input', 'Give the path or the bytes of a grammar file.');
  return Grammar.fromBytes(readShared(path), path);
}

/** Refuses a path that cannot be written, or that holds something other than a grammar. */
export const checkGrammarPath = (path: string): void => checkOutput(path, { format: GRAMMAR_FORMAT });

/** Writes a grammar in one step, so that a failure leaves an earlier one whole. */
export async function saveGrammar(grammar: Grammar, path: string): Promise<void> {
  checkGrammarPath(path);
  await writeOutput(path, grammar.toBytes());
}
