import { fileURLToPath } from 'node:url';
import { checkOutput, readShared, writeOutput } from '../core/files.js';
import { GRAMMAR_FORMAT } from './format.js';
import { Grammar } from './grammar.js';

export const STARTER = fileURLToPath(new URL('../../grammars/starter.itg', import.meta.url));

/** Opens a grammar from a path or from a file's bytes. With neither, it opens the starter grammar. */
export async function loadGrammar(source: string | URL | Uint8Array = STARTER): Promise<Grammar> {
  if (source instanceof Uint8Array) return Grammar.fromBytes(source);
  const path = source instanceof URL ? fileURLToPath(source) : source;
  return Grammar.fromBytes(readShared(path), path);
}

/** Refuses a path that cannot be written, or that holds something other than a grammar. */
export const checkGrammarPath = (path: string): void => checkOutput(path, { format: GRAMMAR_FORMAT });

/** Writes a grammar in one step, so that a failure leaves an earlier one whole. */
export async function saveGrammar(grammar: Grammar, path: string): Promise<void> {
  checkGrammarPath(path);
  await writeOutput(path, grammar.toBytes());
}
