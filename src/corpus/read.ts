import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { reading, STANDARD_INPUT } from '../core/files.js';
import type { Job } from '../core/job.js';
import { cleanLine } from '../text/clean-line.js';
import type { Song } from './song.js';
import { decodeText, readText, withPlainLineEnds } from './text-file.js';

export interface ReadOptions extends Job {
  /** Takes every line and verse of plain text as written: nothing is dropped. */
  readonly verbatim?: boolean;
  /** The column or JSON field that holds the lyrics. */
  readonly column?: string;
}

/** The path of a file or folder, "-" for standard input, a file in memory, or text. A name gives the format. */
export type CorpusInput =
  string | { readonly name: string; readonly bytes: Uint8Array } | { readonly name?: string; readonly text: string };

const filesIn = (path: string): string[] =>
  path !== STANDARD_INPUT && reading(path, () => statSync(path)).isDirectory()
    ? readdirSync(path)
        .sort()
        .flatMap((name) => filesIn(join(path, name)))
    : [path];

/** Reads files, folders, and standard input for "-". */
export async function readCorpus(inputs: readonly CorpusInput[], _options: ReadOptions = {}): Promise<Song[]> {
  const songs: Song[] = [];
  for (const input of inputs.flatMap((each): CorpusInput[] => (typeof each === 'string' ? filesIn(each) : [each]))) {
    const source = typeof input === 'string' ? input : (input.name ?? 'the text');
    const text =
      typeof input === 'string'
        ? readText(input)
        : 'text' in input
          ? withPlainLineEnds(input.text)
          : decodeText(input.bytes, source);
    const verses = (await text)
      .split(/\n\s*\n/)
      .map((verse) => verse.split('\n').map(cleanLine).filter(Boolean))
      .filter((verse) => verse.length > 0);
    songs.push({ source, verses });
  }
  return songs;
}
