import fc from 'fast-check';
import { expect, test } from 'vitest';
import { learnMerges, splitSide, splitWord } from '../../src/align/bpe.js';
import { encodeSide } from '../../src/align/encode.js';
import { parseGold } from '../../src/align/gold.js';
import { formatLinks, makeLink } from '../../src/align/links.js';
import { scoreLinks } from '../../src/align/score.js';
import { likenesses } from '../../src/align/spelling.js';
import { mergeLinks } from '../../src/align/symmetrize.js';
import { rowAt, rowsOf } from '../../src/core/rows.js';
import { wordAt } from '../../src/text/vocabulary.js';

const linksOf = (text: string) => text.split(' ').map((link) => makeLink(Number(link[0]), Number(link[2])));
const word = fc.string({ unit: fc.constantFrom('a', 'b', 'c'), minLength: 1, maxLength: 7 });

test.each([
  ['forward', '0-0 1-1 1-2 4-4 6-6'],
  ['reverse', '0-0 1-1 2-2 4-0'],
  ['intersect', '0-0 1-1'],
  ['union', '0-0 1-1 1-2 2-2 4-0 4-4 6-6'],
] as const)('symmetrising by %s', (method, expected) => {
  const merged = mergeLinks(linksOf('0-0 1-1 1-2 6-6 4-4'), linksOf('0-0 1-1 2-2 4-0'), method);
  expect(formatLinks(Int32Array.from(merged))).toBe(expected);
});

test('growing takes neighbours, and the final step links with one or with both words free', () => {
  const [forward, reverse] = [linksOf('0-0 1-1 1-2 6-6'), linksOf('0-0 1-1 2-3 4-0')];
  expect(mergeLinks(forward, reverse, 'grow-diag-final')).toEqual(linksOf('0-0 1-1 1-2 2-3 4-0 6-6'));
  expect(mergeLinks(forward, reverse, 'grow-diag-final-and')).toEqual(linksOf('0-0 1-1 1-2 2-3 6-6'));
});

test('likeness follows the longest common subsequence', () => {
  const common = (a: string, b: string): number => {
    if (!a || !b) return 0;
    return a[0] === b[0] ? 1 + common(a.slice(1), b.slice(1)) : Math.max(common(a.slice(1), b), common(a, b.slice(1)));
  };
  const likeness = (a: string, b: string) =>
    likenesses(rowsOf([[], [1]]), [
      ['', a],
      ['', b],
    ])[0];
  fc.assert(
    fc.property(word, word, (a, b) => {
      expect(likeness(a, b)).toBeCloseTo(Math.max(0, (4 * common(a, b)) / (a.length + b.length) - 1) ** 3, 5);
    }),
  );
  expect(likeness('général', 'general')).toBe(1);
});

test('each merge joins the commonest neighbours, and subwords spell their words', () => {
  fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 30 }), (words) => {
      const side = encodeSide([words.join(' ')]);
      const merges = learnMerges(side.vocabulary, 12);
      for (let done = 0; done <= Math.min(merges.length, 11); done++) {
        const ranks = new Map(merges.slice(0, done).map((merge, rank) => [merge, rank]));
        const all = words.flatMap((w) =>
          splitWord(w, ranks).flatMap((piece, at, p) => (at ? `${p[at - 1]}\t${piece}` : [])),
        );
        const count = (merge: string) => all.filter((other) => other === merge).length;
        expect(done < merges.length ? count(merges[done]) : 1).toBe(Math.max(1, ...all.map(count)));
      }
      const { rows, vocabulary, wordPositions } = splitSide(side, merges);
      const spelled = words.map(() => '');
      rowAt(rows, 0).forEach((piece, at) => {
        spelled[wordPositions.values[at]] += wordAt(vocabulary, piece);
      });
      expect(spelled).toEqual(words.map((w) => `${w} `));
    }),
  );
});

test('scores count sure and possible links, overall and by kind', () => {
  const sides = [encodeSide(['a a b c']), encodeSide(['x y y y z'])];
  const gold = parseGold(
    ['0-0 1-1 1-2 2?3'],
    'gold',
    sides.map(({ rows }) => rows),
  );
  const scores = scoreLinks(rowsOf([linksOf('0-0 1-1 2-3 3-0')]), gold, sides);
  expect(scores.all.precision).toBe(3 / 4);
  expect(scores.all.recall).toBe(2 / 3);
  expect(scores.all.f).toBeCloseTo(12 / 17);
  expect(scores.all.aer).toBeCloseTo(2 / 7);
  expect(scores['1 to 10']).toEqual(scores.all);
  expect({ ...scores['source word seen once'] }).toEqual({ found: 2, allowed: 1, sure: 0, recalled: 0 });
  expect({ ...scores['unaligned target'] }).toEqual({ found: 2, allowed: 1, sure: 1, recalled: 1 });
  expect({ ...scores['one-to-many'] }).toEqual({ found: 0, allowed: 0, sure: 2, recalled: 1 });
  expect({ ...scores['many-to-one'] }).toEqual({ found: 2, allowed: 1, sure: 0, recalled: 0 });
  expect({ ...scores['-4 to -1'] }).toEqual({ found: 1, allowed: 0, sure: 0, recalled: 0 });
});
