import { expect, test } from 'vitest';
import { rowAt, rowCount } from '../../src/core/rows.js';
import { stringAt } from '../../src/core/string-table.js';
import { encodeVerses, Joint } from '../../src/text/encode.js';
import { idOf, wordAt } from '../../src/text/vocabulary.js';
import { wordsOf } from '../../src/text/words.js';

const linesOf = ({ lines, vocabulary }) =>
  Array.from({ length: rowCount(lines) }, (_, line) =>
    Array.from(rowAt(lines, line), (id) => wordAt(vocabulary, id)).join(' '),
  );

test.each([
  ["I ain't runnin', 'cause y'all know", ['i', "ain't", 'runnin', 'cause', "y'all", 'know']],
  ['Café déjà-vu', ['café', 'déjà', 'vu']],
  ['Привет, мир', ['привет', 'мир']],
  ['नमस्ते दुनिया', ['नमस्ते', 'दुनिया']],
  ['我喜欢音乐', ['我', '喜欢', '音乐']],
  ['kick *ss, **it or **** * *loudly', ['kick', '*ss', '**it', 'or', '****', 'loudly']],
  ['what the f**k, ca$h or $5', ['what', 'the', 'f**k', 'ca$h', 'or', '5']],
])('words of %s', (line, words) => expect(wordsOf(line)).toEqual(words));

test.each([
  ['correct', ['the mic is on', 'go home']],
  ['filter', ['', 'go home']],
  ['keep', ['the the the mic is on', 'go home']],
] as const)('disfluency strategy %s', (strategy, lines) => {
  const text = encodeVerses([['The, the the mic is on', 'Go home']], strategy);
  expect(linesOf(text)).toEqual(lines);
  expect(text.joints.length).toBe(text.lines.values.length);
});

test('ids follow frequency, and the names of object properties are ordinary words', () => {
  const { vocabulary, verseStarts } = encodeVerses([['a constructor'], ['constructor', 'toString']]);
  expect(['constructor', 'a', 'tostring', 'valueof'].map((word) => idOf(vocabulary, word))).toEqual([1, 2, 3, -1]);
  expect([...verseStarts]).toEqual([0, 1, 3]);
});

test('spellings and joints are those of the text', () => {
  const text = encodeVerses([["I keep runnin' to Paris", 'Keep hip-hop, friend']]);
  const spelled = ['i', 'keep', 'runnin', 'paris'].map((word) => stringAt(text.spellings, idOf(text.vocabulary, word)));
  expect(spelled).toEqual(['I', 'keep', "runnin'", 'Paris']);
  expect([...text.joints.slice(-3)]).toEqual([Joint.space, Joint.hyphen, Joint.comma]);
});
