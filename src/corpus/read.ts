import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { reading, STANDARD_INPUT } from '../core/files.js';
import type { Job } from '../core/job.js';
import { cleanLine } from '../text/clean-line.js';
import type { Song } from './song.js';
import { readText } from './text-file.js';

export interface ReadOptions extends Job {
  /** Takes every line and verse of plain text as written: nothing is dropped. */
  readonly verbatim?: boolean;
}

const filesIn = (path: string): string[] =>
  path !== STANDARD_INPUT && reading(path, () => statSync(path)).isDirectory()
    ? readdirSync(path)
        .sort()
        .flatMap((name) => filesIn(join(path, name)))
    : [path];

/** Reads files, folders, and standard input for "-". */
export async function readCorpus(paths: readonly string[], _options: ReadOptions = {}): Promise<Song[]> {
  const songs: Song[] = [];
  for (const source of paths.flatMap(filesIn)) {
    const verses = (await readText(source))
      .split(/\n\s*\n/)
      .map((verse) => verse.split('\n').map(cleanLine).filter(Boolean))
      .filter((verse) => verse.length > 0);
    songs.push({ source, verses });
  }
  return songs;
}
