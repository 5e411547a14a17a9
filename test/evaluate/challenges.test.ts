import { expect, test } from 'vitest';
import { parseChallenges } from '../../src/evaluate/challenges.js';

const [A, B, C] = ['Slow down, the road is wet', 'we are not home yet', 'keys on the hook'];
const OBJECTS = [
  { id: 7, Challenge: A, reference: B },
  { challenge: C, reference: null },
];

test.each([
  ['a.tsv', `${A}\t${B}\n\n${C}\n`],
  ['standard input', `${A}\t${B}\n${C}\t\n`],
  ['a.tsv', `id\tNext line\tChallenge\n1\t${B}\t${A}\n2\t\t${C}\n`],
  ['a.csv', `"${A}",${B}\n${C},\n`],
  ['a.csv', `My test set\n\nchallenge;artist;reference\n${A};me;${B}\n${C};me;\n`],
  ['a.txt', `challenge,reference\n"${A}",${B}\n${C},\n`],
  ['a.jsonl', `["${A}", "${B}"]\n"${C}"\n`],
  ['standard input', OBJECTS.map((value) => JSON.stringify(value)).join('\n')],
  ['a.jsonl', JSON.stringify(OBJECTS, null, 2)],
  ['a.tsv', `${A};${B}\n${C};\n`],
  ['a.json', JSON.stringify(OBJECTS, null, 2)],
])('reads %s: %j', (name, text) => {
  expect(parseChallenges(text, name)).toEqual([
    { text: A, references: [B] },
    { text: C, references: [] },
  ]);
});

test('in plain text, commas and stray tabs are not separators', () => {
  expect(parseChallenges(`${A}\t\n\t${A}\n`, 'a.txt')).toEqual(Array(2).fill({ text: A, references: [] }));
});

test.each([
  ['a.txt', '\n', 'a.txt has no challenges'],
  ['a.txt', `${A}\n...\n`, 'a.txt, line 2: The challenge has no words'],
  ['a.txt', 'la '.repeat(900), 'a.txt, line 1: '],
  ['a.csv', `${A}\n${A}\n`, 'a.csv, row 1: it is unclear'],
  ['a.tsv', `1\t${A}\n2\t${B}\n`, 'a.tsv, row 1: it is unclear'],
  ['a.tsv', `My test set\n${`${A}\t${B}\n`.repeat(3)}`, 'a.tsv, row 1: it is unclear'],
  ['a.jsonl', '{"challenge": "x"}\n{"lyric": "y"}', 'a.jsonl, line 2 is not a challenge'],
  ['a.jsonl', '{"challenge": "x"}\n{"chall', 'a.jsonl, line 2 is not JSON'],
])('refuses %s: %j', (name, text, message) => {
  expect(() => parseChallenges(text, name)).toThrow(message);
});

test('a stray tab does not turn a CSV file into a TSV file', () => {
  expect(parseChallenges('challenge,reference\ncold\tnight,old light\nwarm day,far away\n', 'a.csv')).toEqual([
    { text: 'cold night', references: ['old light'] },
    { text: 'warm day', references: ['far away'] },
  ]);
});

test('a header with an unknown name for the challenges is not taken for one', () => {
  expect(() => parseChallenges('question\tanswer\ncold night\told light\n', 'a.tsv')).toThrow('row 1: it is unclear');
});
