import type { Command } from 'commander';
import { FreestyleError } from '../core/errors.js';
import { STANDARD_INPUT } from '../core/files.js';

export interface CorpusFlags {
  readonly column?: string;
}

/** Gives a command the paths of a corpus as its arguments, and `--column`. */
export const addCorpusOptions = (command: Command): Command =>
  command
    .argument('[paths...]', 'lyric files and folders (default: standard input)')
    .option('--column <name>', 'the column or JSON field that holds the lyrics; a column may go by number, from 1');

/** What to hand to `readCorpus`. With no paths and nothing piped in, waiting would look like a hang. */
export function corpusPaths(paths: readonly string[]): readonly string[] {
  if (paths.length > 0) return paths;
  if (process.stdin.isTTY) throw new FreestyleError('input', 'Name lyric files or folders, or pipe lyrics in.');
  return [STANDARD_INPUT];
}
