import { statSync } from 'node:fs';
import { basename, join, relative, resolve, sep } from 'node:path';
import { counted } from '../core/counted.js';
import { FreestyleError } from '../core/errors.js';
import { reading, STANDARD_INPUT } from '../core/files.js';
import { filesIn } from '../corpus/folder.js';
import { type ReadOptions, readCorpus } from '../corpus/read.js';
import type { Song, Verse } from '../corpus/song.js';
import { cleanLine } from '../text/clean-line.js';
import { readLabelledTable } from './labelled-table.js';

export interface Example {
  readonly label: string;
  readonly verse: Verse;
  /** The same for all the verses of a song. */
  readonly song: string;
}

export interface LabelOptions extends ReadOptions {
  /** The column of a table that holds the labels. */
  readonly labelColumn?: string;
}

const isFolder = (path: string): boolean =>
  path !== STANDARD_INPUT && reading(path, () => statSync(path)).isDirectory();

/** Labels are the same whatever their case, spacing and last full stop. */
export const labelKey = (label: string): string => cleanLine(label).toLowerCase().replace(/\.$/, '');

function labelFolders(parent: string, { onNote }: LabelOptions): string[] {
  const paths = Array.from(
    filesIn(parent, () => {}),
    (file) => relative(parent, file).split(sep),
  );
  const names = new Set(paths.filter((parts) => parts.length > 1).map(([name]) => name));
  if (names.size === 0)
    throw new FreestyleError(
      'input',
      `${parent} has no folders of lyrics in it. Put each label's files in a folder with its name.`,
    );
  const loose = paths.filter((parts) => parts.length === 1);
  if (loose.length > 0)
    onNote?.(`Skipped ${counted(loose.length, 'file')} in no label's folder, such as ${join(parent, loose[0][0])}.`);
  return [...names].map((name) => join(parent, name));
}

/**
 * Reads tables, and folders that are named for their labels. A folder that is given alone holds such folders. A
 * verse that its label already has, such as a chorus, counts once.
 */
export async function readExamples(paths: readonly string[], options: LabelOptions = {}): Promise<Example[]> {
  const examples: Example[] = [];
  const [spellings, seen] = [new Map<string, string>(), new Set<string>()];
  const add = (written: string, { source, verses }: Song): void => {
    const label = spellings.get(labelKey(written)) ?? cleanLine(written);
    spellings.set(labelKey(written), label);
    for (const verse of verses) {
      const key = `${label}\n${verse.join('\n')}`.toLowerCase();
      if (!seen.has(key)) examples.push({ label, verse, song: source });
      seen.add(key);
    }
  };
  for (const path of paths.length === 1 && isFolder(paths[0]) ? labelFolders(paths[0], options) : paths) {
    if (isFolder(path)) for (const song of await readCorpus([path], options)) add(basename(resolve(path)), song);
    else for (const { label, song } of await readLabelledTable(path, options)) add(label, song);
  }
  return examples;
}
