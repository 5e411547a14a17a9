import { expect, test } from 'vitest';
import { induceFromVerses } from '../../src/induce/pipeline.js';
import { findTongues } from '../../src/lm/home-language.js';
import { encodeVerses } from '../../src/text/encode.js';
import { wordsOf } from '../../src/text/words.js';
import { sampleVerses } from '../support/verse.js';

const english = sampleVerses(25);
// A second language that rhymes with the first: each word gets a new first letter.
const stray = sampleVerses(8, 'love.txt').map((verse) =>
  verse.map((line) =>
    wordsOf(line)
      .map((word) => `ž${word}`)
      .join(' '),
  ),
);

test('verses on different subjects are one language', () => {
  const tongues = findTongues(encodeVerses([...english, ...sampleVerses(8, 'food.txt')]));
  expect([...new Set(tongues)]).toEqual([0]);
});

test("a response keeps to its challenge's language", async () => {
  const grammar = await induceFromVerses([...english, ...stray], { pronunciations: 'none' });
  const wordsAfter = (challenges: string[]) =>
    challenges.flatMap((line) => grammar.respond(line, { count: 3 })).flatMap(({ text }) => wordsOf(text));
  expect(wordsAfter(sampleVerses(1, 'love.txt')[0]).filter((word) => word.startsWith('ž'))).toEqual([]);
  expect(wordsAfter(stray[0]).filter((word) => !word.startsWith('ž'))).toEqual([]);
});
