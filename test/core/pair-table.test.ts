import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildPairTable } from '../../src/core/pair-table.js';
import { rowAt, rowsOf } from '../../src/core/rows.js';
import { addCount, drainTallies, makeTallies } from '../../src/core/tally.js';

const sentence = fc.array(fc.integer({ min: 1, max: 6 }), { maxLength: 5 });

test('each cell of a grid is the one entry of its two words', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(sentence, sentence)), fc.boolean(), (pairs, mirrored) => {
      const [source, target] = [0, 1].map((side) => rowsOf(pairs.map((pair) => pair[side])));
      const { entries, grids, meetings } = buildPairTable({ bitext: { source, target }, mostWords: 4, mirrored });
      const names = [...entries.starts.subarray(1).keys()].flatMap((a) =>
        [...rowAt(entries, a)].map((b) => `${a} ${b}`),
      );
      const expected = pairs.map(([first, second]) =>
        [first, second].some(({ length }) => length === 0 || length > 4)
          ? []
          : [0, ...first].flatMap((a) => [0, ...second].map((b) => (mirrored && b < a ? `${b} ${a}` : `${a} ${b}`))),
      );
      expect(pairs.map((_, pair) => [...rowAt(grids, pair)].map((entry) => names[entry]))).toEqual(expected);
      expect(names).toEqual([...new Set(expected.flat())].sort());
      if (!mirrored)
        expect([...meetings]).toEqual(names.map((name) => expected.filter((g) => g.includes(name)).length));
    }),
  );
});

test('tallies add up past the range of their integers, and are then empty', () => {
  const [tallies, counts] = [makeTallies(2, 2), new Float32Array(2)];
  for (const { units, carries } of tallies) for (let time = 0; time < 10_000; time++) addCount(units, carries, 1, 0.75);
  drainTallies({ tallies, counts });
  expect([...counts]).toEqual([0, 15_000]);
  drainTallies({ tallies, counts });
  expect([...counts]).toEqual([0, 0]);
});
