import { counted } from '../core/counted.js';
import { FreestyleError } from '../core/errors.js';
import { displayName } from '../core/files.js';
import { readJsonLines } from '../corpus/json-lines.js';
import type { Verse } from '../corpus/song.js';
import type { Scheme } from '../rhyme/score.js';

const isLabel = (value: unknown): boolean => typeof value === 'string' || typeof value === 'number';

/** Reads one {"labels": [...]} for each verse. A line has a label, a list of them, or null. */
export async function readGold(path: string, verses: readonly Verse[]): Promise<Scheme[]> {
  const rows = await readJsonLines(path);
  const refuse = (cause: string): FreestyleError => new FreestyleError('input', displayName(path) + cause);
  const schemes = rows.map(({ line, value }, verse) => {
    const labels = (value as { labels?: unknown } | null)?.labels;
    const scheme = Array.isArray(labels) ? labels.map((label) => [label ?? []].flat()) : undefined;
    if (!scheme?.flat().every(isLabel)) {
      throw refuse(`, line ${line} has no list of labels. Write it as {"labels": [0, 0, null]}.`);
    }
    if (verse < verses.length && scheme.length !== verses[verse].length) {
      const sizes = `${counted(scheme.length, 'label')}, and verse ${verse + 1} has ${counted(verses[verse].length, 'line')}`;
      throw refuse(`, line ${line} has ${sizes}. Give one label for each line.`);
    }
    return scheme;
  });
  if (schemes.length === verses.length) return schemes;
  throw refuse(
    ` labels ${counted(rows.length, 'verse')}, and the text has ${verses.length}. Give one row for each verse.`,
  );
}
