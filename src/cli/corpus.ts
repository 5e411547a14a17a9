import type { Command } from 'commander';
import { readCorpus } from '../corpus/read.js';
import { type Song, versesOf } from '../corpus/song.js';
import { addCorpusOptions, type CorpusFlags, corpusPaths } from './corpus-options.js';
import { printLines, withProgress } from './terminal.js';

function* spacedVerses(songs: readonly Song[]): Generator<string> {
  let gap = '';
  for (const verse of versesOf(songs)) {
    yield gap + verse.join('\n');
    gap = '\n';
  }
}

export function define(command: Command): void {
  addCorpusOptions(command).action(async (paths: string[], { column }: CorpusFlags) => {
    const inputs = corpusPaths(paths);
    const songs = await withProgress(undefined, (job) => readCorpus(inputs, { ...job, column, reportAll: true }));
    await printLines(spacedVerses(songs));
  });
}
