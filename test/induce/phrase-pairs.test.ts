import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeLink } from '../../src/align/links.js';
import { seededRandom } from '../../src/core/random.js';
import { rowAt, rowsOf } from '../../src/core/rows.js';
import { rulesOf } from '../../src/decode/rule-table.js';
import { holdOut } from '../../src/induce/hold-out.js';
import { eachConsistentPair } from '../../src/induce/phrase-pairs.js';
import { phraseRules } from '../../src/induce/phrase-rules.js';
import { encodeVerses } from '../../src/text/encode.js';
import { wordAt } from '../../src/text/vocabulary.js';
import { sampleVerses } from '../support/verse.js';

const spans = (length: number) =>
  Array.from({ length }, (_, from) =>
    [1, 2, 3].map((size) => [from, from + size]).filter(([, to]) => to <= length),
  ).flat();

test('phrase pairs are exactly the spans that hold a link and let none leave', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(4), fc.nat(5)), { maxLength: 6 }), (links) => {
      const found: number[][] = [];
      eachConsistentPair(
        5,
        6,
        links.map(([i, j]) => makeLink(i, j)),
        (...pair) => found.push(pair),
      );
      const expected = spans(5)
        .flatMap((source) => spans(6).map((target) => [...source, ...target]))
        .filter(([from, to, start, end]) => {
          const inside = links.map(([i, j]) => [i >= from && i < to, j >= start && j < end]);
          return inside.some(([a]) => a) && inside.every(([a, b]) => a === b);
        });
      expect(found.sort()).toEqual(expected.sort());
    }),
    { numRuns: 300 },
  );
});

test('the four translation scores are relative frequencies in both directions', () => {
  const { lines, vocabulary } = encodeVerses([
    ['day', 'way', 'day', 'way', 'day', 'say', 'say', 'play', 'play', 'way'],
  ]);
  const side = (first: number) => rowsOf([0, 2, 4, 6, 8].map((line) => rowAt(lines, line + first)));
  const links = rowsOf(Array(5).fill([makeLink(0, 0)]));
  const table = phraseRules({ bitext: { source: side(0), target: side(1) }, links, vocabulary });
  const [first, end] = rulesOf(table, ['day']);
  expect([first, first + 1].map((rule) => wordAt(vocabulary, rowAt(table.targets, rule)[0]))).toEqual(['way', 'say']);
  expect(end - first).toBe(2);
  const scores = Object.values(table.scores).map((column) => Number(Math.exp(column[first + 1]).toFixed(3)));
  expect(scores).toEqual([0.333, 0.5, 0.333, 0.5]);
});

test('held-out lines are nowhere in the training verses, though the corpus repeats them', () => {
  const verses = [...sampleVerses(12), ...sampleVerses(12)];
  const { training, challenges } = holdOut(verses, 5, seededRandom(1));
  expect([training.length, challenges.length]).toEqual([14, 5]);
  for (const pair of challenges) {
    expect(verses.some((verse) => verse.join('\n').includes(pair.join('\n')))).toBe(true);
    expect(training.flat().filter((line) => pair.includes(line))).toEqual([]);
  }
  expect(() => holdOut(verses, 12, seededRandom(1))).toThrow('Cannot hold out 12 of 24 verses');
});
