import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './cli.js';

/** The first verses of one file of the starter corpus. */
export const sampleVerses = (count: number, file = 'battle-boasts.txt') =>
  readFileSync(join(ROOT, 'corpora/starter', file), 'utf8')
    .trim()
    .split('\n\n')
    .slice(0, count)
    .map((verse) => verse.split('\n'));

export const asText = (verses: string[][]) => verses.map((verse) => `${verse.join('\n')}\n`).join('\n');
