import { FreestyleError } from '../core/errors.js';
import { displayName } from '../core/files.js';
import { readText } from './text-file.js';

export interface JsonLine {
  /** From 1. */
  readonly line: number;
  readonly value: unknown;
}

/** The value on each line that is not blank. The numbers of lines that are not JSON go to `onBroken`. */
export function parseJsonLines(text: string, onBroken: (line: number) => void): JsonLine[] {
  return text.split('\n').flatMap((json, at) => {
    try {
      return json.trim() ? [{ line: at + 1, value: JSON.parse(json) }] : [];
    } catch {
      onBroken(at + 1);
      return [];
    }
  });
}

/** Reads a file in which every line matters: a broken one is an error. */
export async function readJsonLines(path: string): Promise<JsonLine[]> {
  return parseJsonLines(await readText(path), (line) => {
    throw new FreestyleError('input', `${displayName(path)}, line ${line} is not JSON. Put one value on each line.`);
  });
}
