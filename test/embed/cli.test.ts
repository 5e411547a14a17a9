import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { freestyle, scratchFolder } from '../support/cli.js';
import { MIXED_VERSE, SAMPLES } from '../support/languages.js';
import { TOPICS, topicVerses } from '../support/topics.js';

const file = scratchFolder();
const corpus = file(
  'topics.txt',
  topicVerses(300)
    .map(({ verse }) => verse.join('\n'))
    .join('\n\n'),
);

test('trains, writes, reads back and lists neighbours', () => {
  const output = file('topics.vec');
  expect(freestyle(['embed', corpus, '-o', output, '--dimensions', '10', '--threads', '1']).status).toBe(0);
  expect(readFileSync(output, 'utf8')).toMatch(/^44 10\n\w+( -?\d+\.\d{6}){10}\n/);
  const { stdout } = freestyle(['embed', '--vectors', output, '--neighbours', 'Wave', '--count', '7']);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => line.split('\t')[1])
      .sort(),
  ).toEqual(TOPICS.sea.slice(1).sort());
});

test.each([
  [[corpus], /Give -o FILE/],
  [[corpus, '-o', file('song.txt', 'my only copy')], /exists and is not a word2vec file/],
  [[file('short.txt', 'no word comes twice'), '-o', file('none.vec')], /lower --min-count/],
  [['--vectors', file('glove.txt', 'a 1 2\n'), '--neighbours', 'b'], /"b" has no vector/],
])('refusal %#', (args, message) => {
  expect(freestyle(['embed', ...args])).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});

test('corpus --languages tags words and reports the indices', () => {
  const samples = Object.entries(SAMPLES).map(([name, text]) => `${name}=${file(`${name}.txt`, text)}`);
  const run = (...args: string[]) => freestyle(['corpus', '--languages', ...args], MIXED_VERSE.join('\n'));
  const { stdout, stderr } = run(...samples);
  expect(stdout).toContain('comes/en avec/fr beaucoup/fr de/fr pluie/fr\nnothing/en like/en 1999 in/en');
  // 24 English and 10 French words, 4 switches, and one line of five with 4 of its 9 words in the lesser language.
  expect(stderr).toContain('M-index: 0.7101\nI-index: 0.1212\nCode-mixing index: 8.89');
  expect(run(...samples, '--language', 'fr').stdout).toBe(`${MIXED_VERSE[1]}\n`);
  expect(run(samples[0]).stderr).toMatch(/two or more languages/);
});
