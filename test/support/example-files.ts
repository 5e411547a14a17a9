import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Papa from 'papaparse';
import { STARTER } from '../../src/grammar/files.js';
import { CHALLENGES, CHALLENGES_TSV } from './challenges.js';
import { SAMPLES } from './languages.js';
import { lyrics } from './server.js';
import { docxOf, LINES, paragraph, run, TEXT } from './song.js';

const versesOf = (name: string) => lyrics(name).trim().split('\n\n');
const labelled = (name: string, label: string) => versesOf(name).map((text) => ({ label, text }));

const FILES = {
  'lyrics/love.txt': lyrics('love'),
  'lyrics/money.txt': lyrics('money'),
  'lyrics/grief.txt': lyrics('grief'),
  'new-songs/weather.txt': lyrics('weather', 2),
  'lyrics.txt': lyrics('food'),
  'song.txt': TEXT,
  'song.md': TEXT,
  'song.docx': docxOf(LINES.map((line) => paragraph(run(line))).join('')),
  'songs.csv': Papa.unparse(versesOf('cars').map((verse, at) => ({ Title: `Song ${at}`, 'Song text': verse }))),
  'moods.csv': Papa.unparse([...labelled('grief', 'sad'), ...labelled('party', 'glad')]),
  'english.txt': lyrics('work'),
  'french.txt': [SAMPLES.fr].flat().join('\n'),
  'challenges.txt': CHALLENGES.map(([challenge]) => `${challenge}\n`).join(''),
  'challenges.tsv': CHALLENGES_TSV,
};

/** The files that the manual's examples take for granted. `mine.itg` is the starter grammar. */
export function writeExampleFiles(folder: string) {
  for (const [name, content] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  copyFileSync(STARTER, join(folder, 'mine.itg'));
}
