import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { freestyle, scratchFolder } from '../support/cli.js';
import { topicVerses } from '../support/topics.js';

const file = scratchFolder();
const table = file(
  'topics.csv',
  `genre,text\n${topicVerses(90)
    .map(({ label, verse }) => `${label},"${verse.join('\n')}"\n`)
    .join('')}`,
);
const FRESH = 'the gull and the salt wave\nfoam on the reef\n\n=hay in the barn for the mule\n\nsail on the tide\n';
const train = (...args: string[]) => freestyle(['classify', 'train', table, '--threads', '1', ...args]);

test('searches, reports, draws, and keeps a label as a corpus', () => {
  const [model, curves] = [file('best.classifier'), file('curves.svg')];
  const { stdout } = train('--search', '--dimensions', '8', '--model', 'cbow', '-o', model, '--curves', curves);
  expect(stdout).toMatch(/Trained on 72 verses and scored on 18 others/);
  for (const name of ['bag of words', 'mean vectors, searched', 'TF-IDF vectors'])
    expect(stdout).toMatch(new RegExp(`${name} +100.0 +100.0`));
  expect(stdout).toMatch(/Best found: --epochs \d+ --window/);
  expect(readFileSync(curves, 'utf8')).toMatch(/^<!--.*?-->\n<svg [^>]*xmlns=.*bag of words \(AP 100.0\)/s);
  expect(freestyle(['classify', 'label', model, '--keep', 'Sea'], FRESH).stdout).toBe(
    'the gull and the salt wave\nfoam on the reef\n\nsail on the tide\n',
  );
  expect(freestyle(['classify', 'label', model, '--keep', 'moon'], FRESH).stderr).toMatch(
    /Choose from: farm, sea, town/,
  );
});

test('a classifier holds the outside vectors that it was trained with', () => {
  const model = file('outside.classifier');
  const vectors = file(
    'glove.txt',
    'wave 1 0\ntide 1 0\nsail 1 0\nbarn 0 1\nhay 0 1\ngoat 0 1\ntram -1 -1\ntaxi -1 -1\nocean 1 0\n',
  );
  expect(train('--vectors', vectors, '--features', 'mean', '-o', model).status).toBe(0);
  const { stdout } = freestyle(
    ['classify', 'label', model],
    'over the ocean\nfar from home\n\n=hay for sale\nby the road\n',
  );
  expect(stdout).toMatch(/^label\t.*\nsea\t[\d.]+\tstandard input\t1\tover the ocean\nfarm\t.*\t"'=hay for sale"\n$/);
});

test('no other file is replaced', () => {
  expect(train('-o', table).stderr).toMatch(/also an input/);
  expect(train('-o', file('song.txt', 'my only copy')).stderr).toMatch(/not a classifier/);
  expect(train('--curves', file('song.txt')).stderr).toMatch(/ending in .svg/);
  expect(train('--curves', file('logo.svg', '<svg/>')).stderr).toMatch(/is not a figure/);
});
