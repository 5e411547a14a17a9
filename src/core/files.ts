import { accessSync, closeSync, constants, fstatSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { type ArchiveFormat, hasMagic } from './archive.js';
import { sharedArray } from './arrays.js';
import { FreestyleError } from './errors.js';

/** The path that stands for standard input. */
export const STANDARD_INPUT = '-';

export const displayName = (path: string): string => (path === STANDARD_INPUT ? 'standard input' : path);

function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/** Runs a file operation, and puts its failure in the user's terms. */
export function reading<Result>(path: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    throw new FreestyleError('input', `Cannot read ${displayName(path)}: ${causeOf(error)}. Check the path.`);
  }
}

const unwritable = (path: string, cause: string): FreestyleError =>
  new FreestyleError('output', `Cannot write ${path}: ${cause}. Choose another place.`);

export const readBytes = (path: string): Buffer =>
  reading(path, () => readFileSync(path === STANDARD_INPUT ? 0 : path));

/** Reads a file, or its first bytes, into memory that worker threads share. */
export function readShared(path: string, mostBytes = Infinity): Uint8Array {
  return reading(path, () => {
    const file = openSync(path, 'r');
    try {
      const bytes = sharedArray(Uint8Array, Math.min(fstatSync(file).size, mostBytes));
      let filled = 0;
      for (let count = 1; count > 0 && filled < bytes.length; filled += count) {
        count = readSync(file, bytes, filled, Math.min(bytes.length - filled, 2 ** 30), filled);
      }
      return bytes.subarray(0, filled);
    } finally {
      closeSync(file);
    }
  });
}

export interface OutputGuard {
  /** Files that the output must not replace. */
  readonly inputs?: readonly string[];
  /** If given, only a file of this format may be replaced. */
  readonly format?: Pick<ArchiveFormat, 'magic' | 'noun'>;
}

/** Call before long work, so that a bad output path costs no time and no file. */
export function checkOutput(path: string, { inputs = [], format }: OutputGuard = {}): void {
  if (path === STANDARD_INPUT) throw unwritable('to standard output', 'this command needs a file');
  try {
    accessSync(dirname(path), constants.W_OK);
    if (statSync(path, { throwIfNoEntry: false })) accessSync(path, constants.W_OK);
  } catch (error) {
    throw unwritable(path, causeOf(error));
  }
  const existing = statSync(path, { throwIfNoEntry: false });
  if (!existing) return;
  if (!existing.isFile()) throw unwritable(path, 'it is not an ordinary file');
  const isInput = inputs.some((input) => {
    const stats = statSync(input, { throwIfNoEntry: false });
    return stats?.ino === existing.ino && stats.dev === existing.dev;
  });
  if (isInput) throw unwritable(path, 'it is also an input');
  if (format && existing.size > 0 && !hasMagic(readShared(path, format.magic.length), format)) {
    throw unwritable(path, `it exists and is not a ${format.noun}`);
  }
}

/** Replaces the file in one step: a failure or a kill leaves the old one whole. */
export async function writeOutput(path: string, content: string | Uint8Array): Promise<void> {
  const { default: writeAtomic } = await import('write-file-atomic');
  // The library makes one write call and takes a short one for success, so the temporary file is filled here.
  await writeAtomic(path, '', { tmpfileCreated: (temporary) => writeFile(temporary, content) }).catch((error) => {
    throw unwritable(path, causeOf(error));
  });
}
