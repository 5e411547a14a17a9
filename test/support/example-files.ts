import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Papa from 'papaparse';
import { STARTER } from '../../src/grammar/files.js';
import { inventPairs, linesOf } from '../align/support.js';
import { CHALLENGES, CHALLENGES_TSV } from './challenges.js';
import { SAMPLES } from './languages.js';
import { lyrics } from './server.js';
import { docxOf, LINES, paragraph, run, TEXT } from './song.js';

const versesOf = (name: string) => lyrics(name).trim().split('\n\n');
const labelled = (name: string, label: string) => versesOf(name).map((text) => ({ label, text }));

const pairs = inventPairs(40);
const [sources, targets] = [linesOf(pairs.map(({ source }) => source)), linesOf(pairs.map(({ target }) => target))];
const nbest = linesOf(
  pairs.flatMap(({ source, target }, id) => [`${id} ||| ${source} ||| -1 -3`, `${id} ||| ${target} ||| -2 -1`]),
);
const bitext = (name: string) => ({ [`${name}.fr`]: sources, [`${name}.en`]: targets, [`${name}.nbest`]: nbest });

const FILES = {
  'lyrics/love.txt': lyrics('love', 24),
  'lyrics/money.txt': lyrics('money', 24),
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
  'challenges.txt': linesOf(CHALLENGES.map(([challenge]) => challenge)),
  'challenges.tsv': CHALLENGES_TSV,
  'mine.held-out.tsv': CHALLENGES_TSV,
  'theirs.txt': 'another system gave this line\n'.repeat(30),
  'corpus.pairs': linesOf(pairs.map(({ source, target }) => `${source} ||| ${target}`)),
  'corpus.gold': '0-1 1-0 2?2\n',
  ...Object.assign({}, ...['corpus', 'new', 'train', 'test'].map(bitext)),
};

/** The files that the manual's examples take for granted. Each grammar is the starter. */
export function writeExampleFiles(folder: string) {
  for (const [name, content] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  for (const name of ['mine', 'other', 'a', 'b']) copyFileSync(STARTER, join(folder, `${name}.itg`));
}
