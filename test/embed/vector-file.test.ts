import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatVectors, parseVectors } from '../../src/embed/vector-file.js';
import { rowsByWord } from '../../src/embed/vectors.js';

const PAIR = { dimensions: 2, words: ['café', '7'], values: Float32Array.of(0.5, -1, 0.001, 20) };
const written = (vectors: typeof PAIR) => new TextDecoder().decode(formatVectors(vectors));

test.each([
  ['word2vec', '2 2\ncafé 0.5 -1 \n7 0.001 20 \n'],
  ['GloVe', 'café 0.5 -1\n7 1e-3 20'],
  ['tabs, blank lines and a split accent', '\ncafe\u0301\t0.5\t-1\r\n\r\n 7  0.001 20\n\n'],
])('reads %s', (_, text) => expect(parseVectors(text, 'v')).toEqual(PAIR));

test('a word may hold spaces', () => {
  expect(parseVectors('a 1 2\n. . . 3 4\n\u00a0 5 6', 'v').words).toEqual(['a', '. . .', '\u00a0']);
});

test('unwanted words are left out, and capitals are found by the folded word', () => {
  const vectors = parseVectors('the 1 1\nParis 2 2\nRose 3 3\nrose 4 4', 'v', new Set(['paris', 'rose']));
  expect(vectors.words).toEqual(['Paris', 'Rose', 'rose']);
  expect(['paris', 'rose'].map((word) => rowsByWord(vectors).get(word))).toEqual([0, 2]);
});

test.each([
  ['', /holds no vectors/],
  ['a 1 2\nb 1', /line 2: expected 2 values after the word, and found 1/],
  ['a 1 2\nb 1 2 3', /line 2: expected 2 values after the word, and found 3/],
  ['a 0,5 2', /line 1: "0,5" is not a number/],
  ['a 1e99 2', /not a number/],
  ['3 2\na 1 2', /announces 3 words and holds 1/],
  ['word\nlist', /line 1: the word has no values/],
])('refuses %j', (text, message) => expect(() => parseVectors(text, 'v')).toThrow(message));

test('writes the word2vec format', () => {
  expect(written(PAIR)).toBe('2 2\ncafé 0.500000 -1.000000\n7 0.001000 20.000000\n');
});

test('values are written to six decimals', () => {
  const check = (values: Float32Array) => {
    const fields = written({ dimensions: values.length, words: ['a'], values })
      .trim()
      .split(' ')
      .slice(2);
    expect(fields.map((field) => Math.abs(Number(field)))).toEqual(
      [...values].map((value) => Math.abs(Number(value.toFixed(6)))),
    );
  };
  fc.assert(fc.property(fc.float32Array({ min: -9999, max: 9999, noNaN: true, minLength: 1 }), check));
});
