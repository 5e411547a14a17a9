import type { Command } from 'commander';
import { measureMixing } from '../corpus/code-mixing.js';
import { describeMixing, taggedSongs } from '../corpus/language-report.js';
import { type LanguageSample, tagLanguages } from '../corpus/languages.js';
import { readCorpus } from '../corpus/read.js';
import { type Song, versesOf } from '../corpus/song.js';
import { addCorpusOptions, type CorpusFlags, corpusPaths } from './corpus-options.js';
import {
  inChosenLanguage,
  type LanguageFlags,
  languageOption,
  languagesOption,
  readSamples,
} from './language-options.js';
import { note, printLines, withProgress } from './terminal.js';

export function* spacedVerses(songs: readonly Song[]): Generator<string> {
  let gap = '';
  for (const verse of versesOf(songs)) {
    yield gap + verse.join('\n');
    gap = '\n';
  }
}

function tagAndReport(songs: readonly Song[], samples: readonly LanguageSample[]): Song[] {
  const names = samples.map(({ name }) => name);
  const tags = tagLanguages(versesOf(songs), samples);
  note(describeMixing(measureMixing(tags, names.length), names));
  return taggedSongs(songs, tags, names);
}

export function define(command: Command): void {
  addCorpusOptions(command)
    .addOption(languagesOption())
    .addOption(languageOption())
    .action(async (paths: string[], flags: CorpusFlags & LanguageFlags) => {
      const [inputs, samples, { column }] = [corpusPaths(paths), await readSamples(flags), flags];
      const songs = await withProgress(undefined, (job) => readCorpus(inputs, { ...job, column, reportAll: true }));
      const isTagged = samples.length > 0 && flags.language === undefined;
      await printLines(spacedVerses(isTagged ? tagAndReport(songs, samples) : inChosenLanguage(songs, flags, samples)));
    });
}
