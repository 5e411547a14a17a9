import { expect, test } from 'vitest';
import { rowAt, rowsOf } from '../../src/core/rows.js';
import { measureMixing } from '../../src/corpus/code-mixing.js';
import { keepLanguage, tagLanguages } from '../../src/corpus/languages.js';
import { MIXED_VERSE, SAMPLES } from '../support/languages.js';

const samples = Object.entries(SAMPLES).map(([name, text]) => ({ name, lines: text.split('\n') }));
const songs = [{ source: 'song', verses: [MIXED_VERSE] }];

test('words are tagged, new ones too, and a line may switch', () => {
  const tags = tagLanguages([[], MIXED_VERSE, ['...']], samples);
  expect([0, 1, 2, 3, 4, 5].map((line) => rowAt(tags, line).join(''))).toEqual([
    '0000000',
    '111111',
    '000001111',
    '00-1000',
    '0000000',
    '',
  ]);
});

test('another script is neither language, and is not kept', () => {
  const verses = [['je marche dans la rue', '오늘 밤은 길다', 'ночь длинна']];
  expect([...tagLanguages(verses, samples).values]).toEqual([1, 1, 1, 1, 1, -2, -2, -2, -2, -2]);
  expect(keepLanguage([{ source: '', verses }], 'fr', samples)[0].verses).toEqual([['je marche dans la rue']]);
});

test('keeping a language splits the verse where lines go', () => {
  expect(keepLanguage(songs, 'en', samples)).toEqual([
    { source: 'song', verses: [[MIXED_VERSE[0]], MIXED_VERSE.slice(3)] },
  ]);
  expect(keepLanguage(songs, 'fr', samples)[0].verses).toEqual([[MIXED_VERSE[1]]]);
});

test('a language without a sample, lines or words is refused', () => {
  expect(() => keepLanguage(songs, 'es', samples)).toThrow(/no sample of "es". Choose from: en, fr/);
  expect(() => keepLanguage([{ source: '', verses: [[MIXED_VERSE[0]]] }], 'fr', samples)).toThrow(
    /No line is wholly in fr/,
  );
  expect(() => tagLanguages([], [...samples, { name: 'es', lines: ['123'] }])).toThrow(/sample of es has no words/);
});

test('the indices match a worked example', () => {
  // Ten words: 6, 3 and 1, so Σp² = 0.46. The language changes at 4 of 9 joints. The lines mix 0, 1/4 and 1/3.
  expect(measureMixing(rowsOf([[0, 0, 0], [0, 1, -1, 0, 0], [-1], [1, 1, -2, 2]]), 3)).toEqual({
    words: [6, 3, 1],
    lines: [1, 0, 0],
    mixedLines: 2,
    otherWords: 1,
    mIndex: expect.closeTo(0.54 / (2 * 0.46), 10),
    iIndex: expect.closeTo(4 / 9, 10),
    codeMixingIndex: expect.closeTo((0 + 25 + 100 / 3) / 3, 10),
  });
});

test.each([
  ['no words', [], [0, 0, 0]],
  ['one language', [[1, 1, 1]], [0, 0, 0]],
  [
    'two halves',
    [
      [0, 0],
      [1, 1],
    ],
    [1, 1 / 3, 0],
  ],
  ['a switch at every word', [[0, 1, 0, 1]], [1, 1, 50]],
])('the indices of %s', (_, lines, expected) => {
  const { mIndex, iIndex, codeMixingIndex } = measureMixing(rowsOf(lines), 2);
  expect([mIndex, iIndex, codeMixingIndex]).toEqual(expected);
});
