import { describe, expect, test } from 'vitest';
import { packArchive, unpackArchive } from '../../src/core/archive.js';
import { rowAt, rowCount } from '../../src/core/rows.js';
import { learnRhymes, type RhymeInput, type RhymeTables } from '../../src/rhyme/learn.js';
import { RhymeModel } from '../../src/rhyme/model.js';
import { encodeVerses } from '../../src/text/encode.js';
import { wordAt } from '../../src/text/vocabulary.js';
import { inventedVerses, soundOf, VOWELS } from './invented.js';

const FORMAT = { magic: 'RHYMTEST', version: 1, noun: 'model', maker: 'a test' };
const lettersOf = (labels: ArrayLike<number | null>) =>
  Array.from(labels, (label) => 'ABCD'[label ?? -1] ?? '-').join('');

function pairsOf(verses: string[][], options: Omit<RhymeInput, 'text'>) {
  const text = encodeVerses(verses);
  const { first, second } = learnRhymes({ text, ...options }).pairs;
  const spell = (ids: Int32Array) => Array.from(ids, (id) => wordAt(text.vocabulary, id)).join(' ');
  return Array.from({ length: rowCount(first) }, (_, at) => `${spell(rowAt(first, at))}/${spell(rowAt(second, at))}`);
}

describe('an unknown alphabet whose rhymes are spelled apart', () => {
  const { verses, schemes } = inventedVerses(['AABB', 'ABAB', 'ABBA', 'AABBCC'], 1000);
  const text = encodeVerses(verses);
  const { tables, labels } = learnRhymes({ text, method: 'full' });
  const stored = unpackArchive<RhymeTables>(FORMAT, packArchive(FORMAT, tables), 'model');
  const model = new RhymeModel(stored, text.vocabulary);

  test('the vowel letters are found', () => expect([...tables.script.vowelLetters].sort()).toEqual([...VOWELS].sort()));

  test('the schemes are found', () => {
    const { verseStarts } = text;
    const right = schemes.filter(
      (scheme, at) => lettersOf(labels.subarray(verseStarts[at], verseStarts[at + 1])) === scheme,
    );
    expect(right.length / schemes.length).toBeGreaterThan(0.98);
  });

  test.each(['бак', 'мум', 'фел', 'щис'])(
    'the best rhymes of %s, seen or not, have its sound in both spellings',
    (word) => {
      const best = model
        .rhymesOf(word)
        .slice(0, 20)
        .map(({ id }) => wordAt(text.vocabulary, id));
      expect(new Set(best.map(soundOf))).toEqual(new Set([soundOf(word)]));
      expect(new Set(best.map((rhyme) => rhyme.slice(-2))).size).toBe(2);
      expect(best).not.toContain(word);
    },
  );

  test('one sound is one vowel', () => {
    expect(model.vowelsOf('бак')[0]).toBe(model.vowelsOf('вот')[0]);
    expect(model.vowelsOf('бак')[0]).not.toBe(model.vowelsOf('бум')[0]);
    expect([model.isPerfect('бак', 'вак'), model.isPerfect('бак', 'вот')]).toEqual([true, false]);
  });

  test('a new verse of new words is labelled', () => {
    expect(lettersOf(model.labelLines([['фак'], ['фум'], ['щел'], ['щот'], []]))).toBe('ABBA-');
    expect(model.labelLines([])).toEqual([]);
  });

  test('the same input gives the same bytes', () => {
    const again = learnRhymes({ text, method: 'full' }).tables;
    expect(Buffer.from(packArchive(FORMAT, again)).equals(packArchive(FORMAT, tables))).toBe(true);
  });
});

test('a repeated chorus teaches no more than one', () => {
  const { verses } = inventedVerses(['AABB'], 300);
  const text = encodeVerses([...verses, ...Array(200).fill(['на бак', 'на бум', 'до бак', 'до бум', 'на вис'])]);
  const model = new RhymeModel(learnRhymes({ text, method: 'full' }).tables, text.vocabulary);
  expect(model.strength('бак', 'бум')).toBeLessThan(0.3);
  expect(model.strength('бак', 'вак')).toBeGreaterThan(0.6);
});

describe('training pairs', () => {
  const crossed = ['a small light', 'the open station', 'one long night', 'my own nation'];
  const couplet = ['walk the ground', 'hear a sound'];

  test('the full method takes them from ABAB, and once', () => {
    const verses = [crossed, couplet, couplet.toReversed(), ['same line', 'same line']];
    expect(pairsOf(verses, { method: 'full' })).toEqual([
      'a small light/one long night',
      'the open station/my own nation',
      'walk the ground/hear a sound',
    ]);
  });

  test('the paper takes adjacent lines, repeats and all', () => {
    const pair = 'walk the ground/hear a sound';
    expect(pairsOf([crossed, couplet, couplet], { method: 'paper' })).toEqual([pair, pair]);
  });

  test('a comma may end a line', () => {
    const verses = [['walk the ground, hear a sound']];
    expect(pairsOf(verses, { method: 'paper', commasEndLines: true })).toEqual(['walk the ground/hear a sound']);
    expect(pairsOf(verses, { method: 'paper' })).toEqual([]);
  });
});

test.each([[[]], [[[]]], [[['one']]], [[['...', '!!']]], [[['f*** it', 'sh**', '1 2 3']]], [[['我爱你', '在这里']]]])(
  'the odd corpus %j gives a working model',
  (verses: string[][]) => {
    for (const method of ['paper', 'full'] as const) {
      const text = encodeVerses(verses);
      const { tables, labels } = learnRhymes({ text, method });
      const model = new RhymeModel(tables, text.vocabulary);
      expect(labels).toHaveLength(verses.flat().length);
      expect(model.rhymesOf('')).toEqual([]);
      expect(model.strength('fight', 'light')).toBeGreaterThan(model.strength('fight', 'moon'));
      expect(model.syllablesOf('zzz')).toBe(1);
      expect(model.labelLines([['light'], ['night']])).toEqual([0, 0]);
    }
  },
);

test('a small corpus does not melt into one class', () => {
  const text = encodeVerses(inventedVerses(['AABB', 'ABAB'], 150).verses);
  const model = new RhymeModel(learnRhymes({ text, method: 'full' }).tables, text.vocabulary);
  expect(model.strength('бак', 'бум')).toBeLessThan(0.3);
  expect(model.strength('бак', 'вак')).toBeGreaterThan(0.6);
});
