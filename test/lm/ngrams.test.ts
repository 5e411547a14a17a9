import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rowAt, rowCount, rowsOf } from '../../src/core/rows.js';
import { arpaLines } from '../../src/lm/arpa.js';
import { estimateNgrams } from '../../src/lm/kneser-ney.js';
import { indexedLines, indexLines } from '../../src/lm/line-index.js';
import { LINE_START, readWord, stepLogProb, sumOverLine } from '../../src/lm/ngram-model.js';

const SIZE = 7;
const line = (minLength: number) => fc.array(fc.integer({ min: 1, max: SIZE - 1 }), { minLength, maxLength: 6 });
const corpus = fc.oneof(
  fc.array(line(1), { minLength: 1, maxLength: 200, size: 'max' }),
  line(1).map((only) => Array(30).fill(only)),
);
const modelOf = (lines: number[][]) => estimateNgrams(indexLines(rowsOf(lines), SIZE), SIZE);

/** Modified Kneser-Ney from its definition, over n-grams as strings. */
function plainModel(lines: number[][]) {
  const grams = [1, 2, 3, 4].map((size) =>
    lines.flatMap((words) => {
      const text = `<${words.join('')}>`;
      return [...text].map((_, at) => text.slice(at, at + size)).filter((gram) => gram.length === size && gram !== '<');
    }),
  );
  const counts = grams.map((list, depth) => {
    const counted = new Map<string, number>();
    const add = (gram: string) => counted.set(gram, (counted.get(gram) ?? 0) + 1);
    for (const gram of list) if (depth === 3 || gram[0] === '<') add(gram);
    for (const longer of new Set(grams[depth + 1])) add(longer.slice(1));
    return counted;
  });
  const discounts = counts.map((counted) => {
    const n = (count: number) => [...counted.values()].filter((each) => each === count).length;
    const found = [1, 2, 3].map((k) => k - ((k + 1) * (n(1) / (n(1) + 2 * n(2))) * n(k + 1)) / n(k));
    return found.every((d, at) => d > 0 && d < at + 1) ? found : [0.5, 1, 1.5];
  });
  const probability = (context: string, word: string): number => {
    const lower = context === '' ? 1 / (SIZE + 1) : probability(context.slice(1), word);
    const seen = [...counts[context.length]].filter(([gram]) => gram.startsWith(context)).map(([, count]) => count);
    if (seen.length === 0) return lower;
    const discount = (count: number) => discounts[context.length][Math.min(count, 3) - 1] ?? 0;
    const count = counts[context.length].get(context + word) ?? 0;
    return (
      (count - discount(count) + seen.reduce((sum, each) => sum + discount(each), 0) * lower) /
      seen.reduce((a, b) => a + b)
    );
  };
  return (words: number[]) => {
    const text = `<${words.join('')}>`;
    return [...text]
      .slice(1)
      .reduce((sum, word, at) => sum + Math.log(probability(text.slice(Math.max(0, at - 2), at + 1), word)), 0);
  };
}

test('every distribution sums to one, on tiny and repetitive corpora too', () => {
  fc.assert(
    fc.property(corpus, line(0), (lines, context) => {
      const model = modelOf(lines);
      const before = context.reduce((ngrams, word) => readWord(model, ngrams, word), LINE_START);
      let total = 0;
      for (let word = -1; word < SIZE; word++)
        total += Math.exp(stepLogProb(model, before, readWord(model, before, word)));
      expect(total).toBeCloseTo(1, 5);
    }),
  );
});

test('scores equal those of the definition', () => {
  fc.assert(
    fc.property(corpus, line(0), (lines, words) => {
      expect(sumOverLine(modelOf(lines), words)).toBeCloseTo(plainModel(lines)(words), 4);
    }),
    { numRuns: 40 },
  );
});

test('a reader of the ARPA file gives the same scores', () => {
  const names = ['', 'a', 'b', 'c', 'd', 'e', 'f'];
  fc.assert(
    fc.property(corpus, line(0), (lines, words) => {
      const model = modelOf(lines);
      const text = [...arpaLines(model, names)].join('\n');
      const rows = text
        .split('\n')
        .filter((row) => row.includes('\t'))
        .map((row) => row.split('\t'));
      const entries = new Map(rows.map(([logProb, gram, backoff]) => [gram, [Number(logProb), Number(backoff ?? 0)]]));
      const score = (gram: string[]): number =>
        entries.get(gram.join(' '))?.[0] ?? (entries.get(gram.slice(0, -1).join(' '))?.[1] ?? 0) + score(gram.slice(1));
      const padded = ['<s>', ...words.map((word) => names[word]), '</s>'];
      const total = padded.slice(1).reduce((sum, _, at) => sum + score(padded.slice(Math.max(0, at - 2), at + 2)), 0);
      expect(total * Math.LN10).toBeCloseTo(sumOverLine(model, words), 3);
      expect([...text.matchAll(/=(\d+)/g)].reduce((sum, [, count]) => sum + Number(count), 0)).toBe(rows.length);
    }),
    { numRuns: 30 },
  );
});

test('the index gives back its lines, without the empty ones', () => {
  const lines = indexedLines(indexLines(rowsOf([[1, 2], [], [3]]), SIZE));
  expect(Array.from({ length: rowCount(lines) }, (_, row) => [...rowAt(lines, row)])).toEqual([[1, 2], [3]]);
});
