import { expect, test } from 'vitest';
import { learnRhymes } from '../../src/rhyme/learn.js';
import { RhymeModel } from '../../src/rhyme/model.js';
import { encodeVerses } from '../../src/text/encode.js';
import { inventedVerses } from './invented.js';

test('a word that never ends a line takes the vowel that stands opposite it in rhymes', () => {
  const { verses } = inventedVerses(['AABB'], 900);
  const opposite = Array.from('бвгдзклмнпрст', (consonant) => `${consonant}ум`);
  const before = (line: string, word: string) => line.replace(/ (?=\S+$)/, ` ${word} `);
  const others = ['бак', 'вак', 'гис', 'дис', 'зан', 'кан', 'лов', 'мов', 'неп', 'реп', 'саб'];
  // Frequent words have no vote, so a hundred others must outnumber the voters.
  const crowd = Array(80).fill(Array.from({ length: 100 }, (_, at) => `${at}`).join(' '));
  const lines = verses.map(([a, b, c, d], at) =>
    at % 3 === 0
      ? [before(a, 'щэ'), before(b, opposite[at % 13]), before(c, others[at % 11]), before(d, others[(at + 5) % 11])]
      : [a, b, c, d],
  );
  const text = encodeVerses([...lines, crowd]);
  const model = new RhymeModel(learnRhymes({ text, method: 'full' }).tables, text.vocabulary);
  expect(model.vowelsOf('бум')[0]).toBeGreaterThanOrEqual(0);
  expect(model.vowelsOf('щэ')[0]).toBe(model.vowelsOf('бум')[0]);
});
