import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { STARTER } from '../../src/grammar/files.js';
import { lyrics } from './server.js';

const couplets = lyrics('travel', 4)
  .split('\n')
  .filter(Boolean)
  .join('\n')
  .replace(/(.*)\n(.*)(\n|$)/g, '$1\t$2\n');

const FILES = {
  'lyrics/love.txt': lyrics('love'),
  'lyrics/money.txt': lyrics('money'),
  'lyrics.txt': lyrics('food'),
  'song.txt': lyrics('weather', 2),
  'challenges.txt': couplets.replace(/\t.*/g, ''),
  'challenges.tsv': couplets,
};

/** The files that the manual's examples take for granted. `mine.itg` is the starter grammar. */
export function writeExampleFiles(folder: string) {
  for (const [name, content] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  copyFileSync(STARTER, join(folder, 'mine.itg'));
}
