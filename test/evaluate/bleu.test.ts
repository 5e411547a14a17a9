import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bleuCounts, corpusBleu, smoothedBleu } from '../../src/evaluate/bleu.js';

test('counts are those of a plain comparison of n-grams', () => {
  const line = fc.array(fc.constantFrom('a', 'b', 'c'), { maxLength: 9 });
  const grams = (words: string[], n: number) => words.slice(n - 1).map((_, at) => words.slice(at, at + n).join());
  const uses = (words: string[], n: number, gram: string) => grams(words, n).filter((each) => each === gram).length;
  fc.assert(
    fc.property(line, fc.array(line, { minLength: 1, maxLength: 3 }), (words, references) => {
      const matched = (n: number) =>
        [...new Set(grams(words, n))].reduce(
          (sum, gram) => sum + Math.min(uses(words, n, gram), Math.max(...references.map((r) => uses(r, n, gram)))),
          0,
        );
      const distance = (length: number) => Math.abs(length - words.length);
      const [nearest] = references.map((r) => r.length).sort((a, b) => distance(a) - distance(b) || a - b);
      const totals = [1, 2, 3, 4].map((n) => grams(words, n).length);
      expect([...bleuCounts(words, references)]).toEqual([
        words.length,
        nearest,
        ...[1, 2, 3, 4].map(matched),
        ...totals,
      ]);
    }),
  );
});

// The values are sacrebleu's, with --tokenize none.
test.each([
  [['the rain falls on the old tin roof'], [['the rain falls on the old tin roof']], 100],
  [['the rain falls on a roof', ''], [['the rain falls on the old tin roof'], ['all night']], 27.5851],
  [['rain the roof on falls Hard'], [['the rain falls hard', 'rain on the roof tonight at ten']], 17.2787],
  [['too short'], [['too short']], 0],
  [['nothing here is shared'], [['with the other line']], 0],
])('corpus BLEU of %j', (lines, references, expected) => {
  expect(corpusBleu(lines, references)).toBeCloseTo(expected, 3);
});

test('smoothed BLEU ranks lines that have no matching four words', () => {
  const score = (line: string) => smoothedBleu(bleuCounts(line.split(' '), ['we ride the late train home'.split(' ')]));
  expect(score('we ride a late train away')).toBeGreaterThan(score('we take a late bus away'));
  expect(score('we take a late bus away')).toBeGreaterThan(score('we'));
});
