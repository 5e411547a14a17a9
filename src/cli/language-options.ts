import { InvalidArgumentError, Option } from 'commander';
import { FreestyleError } from '../core/errors.js';
import { keepLanguage, type LanguageSample } from '../corpus/languages.js';
import { readCorpus } from '../corpus/read.js';
import { type Song, versesOf } from '../corpus/song.js';

export interface SampleFile {
  readonly name: string;
  readonly path: string;
}

export interface LanguageFlags {
  readonly languages?: readonly SampleFile[];
  readonly language?: string;
}

function sampleFile(value: string, earlier: SampleFile[] = []): SampleFile[] {
  const [, name, path] = /^([^=\s]+)=(.+)$/s.exec(value) ?? [];
  if (!name) throw new InvalidArgumentError('Write each sample as NAME=FILE, and name the corpus before this option.');
  return [...earlier, { name, path }];
}

export const languagesOption = (): Option =>
  new Option(
    '--languages <name=file...>',
    'a sample text for each language, such as en=english.txt fr=french.txt',
  ).argParser(sampleFile);

export const languageOption = (): Option =>
  new Option('--language <name>', 'keep only the lines in this one of the --languages');

/** Reads the samples, if any were given. Call it before the corpus is read, so that a slip costs no time. */
export async function readSamples({ languages = [], language }: LanguageFlags): Promise<LanguageSample[]> {
  if (languages.length === 0 && language === undefined) return [];
  const names = [...new Set(languages.map(({ name }) => name))];
  if (names.length < 2) {
    throw new FreestyleError(
      'option',
      'Give samples of two or more languages, as in --languages en=english.txt fr=french.txt.',
    );
  }
  const samples: LanguageSample[] = [];
  for (const name of names) {
    const paths = languages.filter((file) => file.name === name).map(({ path }) => path);
    samples.push({ name, lines: [...versesOf(await readCorpus(paths, { verbatim: true }))].flat() });
  }
  return samples;
}

/** The songs as `--language` leaves them. */
export const inChosenLanguage = (
  songs: Song[],
  { language }: LanguageFlags,
  samples: readonly LanguageSample[],
): Song[] => (language === undefined ? songs : keepLanguage(songs, language, samples));
