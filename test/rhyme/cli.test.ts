import { expect, test } from 'vitest';
import { scoreSchemes } from '../../src/rhyme/score.js';
import { freestyle, scratchFolder } from '../support/cli.js';
import { inventedVerses } from './invented.js';

const file = scratchFolder();
const VERSE = [
  'I wrote until the night',
  'We counted all the stones',
  'And turned off both our phones',
  'To wait for any light',
  'Just us',
];
const song = file('song.txt', VERSE.join('\n'));
const rhymes = (args: string[], input?: string) => freestyle(['rhymes', '--pronunciations', 'none', ...args], input);

test('shows the scheme of one verse, and says that it used the dictionary', () => {
  const { stdout, stderr } = freestyle(['rhymes'], 'We ran the whole way through\nThe sky was turning blue\nAlone');
  expect(stdout).toBe('A  We ran the whole way through\nA  The sky was turning blue\n-  Alone\n');
  expect(stderr).toContain('Using the CMU Pronouncing Dictionary');
});

test('prints JSON and pairs', () => {
  expect(JSON.parse(rhymes([song, '--json']).stdout)).toEqual({ lines: VERSE, labels: [0, 1, 1, 0, null] });
  expect(rhymes([song, '--pairs']).stdout).toBe(`${VERSE[1]} ||| ${VERSE[2]}\n${VERSE[0]} ||| ${VERSE[3]}\n`);
});

test('learns from other text, and prints only its own', () => {
  const { verses } = inventedVerses(['AABB', 'ABAB'], 300);
  const more = file('more.txt', verses.map((verse) => verse.join('\n')).join('\n\n'));
  const { stdout } = rhymes(['--json', '--learn-from', more], 'но бак\nно бум\nда вот\nда вел');
  expect(JSON.parse(stdout).labels).toEqual([0, 1, 0, 1]);
});

test('scores against gold labels', () => {
  const gold = file('gold.jsonl', '{"labels": [["a"], "b", "b", [], ["b", "c"]]}\n');
  expect(rhymes([song, '--gold', gold]).stdout).toBe('precision 50.0 recall 33.3 f 40.0\n');
});

test.each([
  ['{"labels": [0, 0]}', 'line 1 has 2 labels, and verse 1 has 5 lines'],
  ['{"labels": [0, 0, 0, 0, 0]}\n{"labels": []}', 'labels 2 verses, and the text has 1'],
  ['null', 'line 1 has no list of labels'],
])('refuses the gold %j', (content, message) => {
  const { status, stderr } = rhymes([song, '--gold', file('bad.jsonl', content)]);
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
});

test('lines more than three apart are not scored', () => {
  expect(scoreSchemes([[[1], [2], [2], [], [1]]], [[[], [5], [5], [], []]])).toEqual({
    precision: 100,
    recall: 100,
    f: 100,
  });
});
