import type { Command } from 'commander';
import { FreestyleError } from '../core/errors.js';
import { displayName } from '../core/files.js';
import { filledLength } from '../core/lists.js';
import { checkLineLengths } from '../corpus/limits.js';
import { readLines } from '../corpus/text-file.js';
import type { MarkupOptions } from '../markup/reinsert.js';
import { markTarget, parseLinks } from '../markup/sentence.js';
import { WORD } from '../markup/span.js';
import { parseTagged } from '../markup/tagged-sentence.js';
import { addMarkupOptions } from './markup-options.js';
import { printLines } from './terminal.js';

/** Blank lines at the end of a file may be sentences without links, or nothing at all. */
async function readAligned(paths: readonly string[]): Promise<string[][]> {
  const files: string[][] = [];
  for (const path of paths) files.push(await readLines(path));
  const filled = files.map(filledLength);
  const count = Math.min(...files.map((lines) => lines.length));
  if (filled.some((lines) => lines > count)) {
    const counts = paths.map((path, at) => `${displayName(path)} has ${files[at].length}`).join(', ');
    throw new FreestyleError(
      'input',
      `The files differ in their number of lines: ${counts}. Give one sentence a line.`,
    );
  }
  for (const [at, path] of paths.slice(0, 2).entries()) checkLineLengths(files[at], displayName(path));
  return files.map((lines) => lines.slice(0, count));
}

export function define(command: Command): void {
  addMarkupOptions(command)
    .argument('<source>', 'sentences with tags, one a line')
    .argument('<target>', 'their translations, without tags')
    .argument('<links>', 'word links such as "0-0 1-2", counted from 0 with the tags taken out')
    .action(async (sourcePath: string, targetPath: string, linksPath: string, options: MarkupOptions) => {
      const [sources, targets, links] = await readAligned([sourcePath, targetPath, linksPath]);
      const marked = targets.map((target, at) => {
        const place = (path: string): string => `${displayName(path)}, line ${at + 1}`;
        const source = parseTagged(sources[at], place(sourcePath));
        const targetLength = target.match(WORD)?.length ?? 0;
        return markTarget(
          source,
          target,
          parseLinks(links[at], source.length, targetLength, place(linksPath)),
          options,
        );
      });
      await printLines(marked);
    });
}
