import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PairIndex } from '../../src/core/pair-index.js';
import { groupByKey, rowAt } from '../../src/core/rows.js';
import { buildStringTable, findString, stringAt } from '../../src/core/string-table.js';

test('a pair index numbers pairs as a Map does', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(30), fc.nat(30)), { maxLength: 600, size: 'max' }), (pairs) => {
      const [index, plain] = [new PairIndex(), new Map()];
      for (const [a, b] of pairs) {
        expect(index.find(a, b)).toBe(plain.get(`${a} ${b}`) ?? -1);
        if (!plain.has(`${a} ${b}`)) plain.set(`${a} ${b}`, plain.size);
        expect(index.add(a, b)).toBe(plain.get(`${a} ${b}`));
      }
    }),
    { numRuns: 20 },
  );
});

test('a string table finds what it holds and nothing else', () => {
  const text = fc.string({ unit: 'grapheme' });
  fc.assert(
    fc.property(fc.uniqueArray(text), text, (strings, other) => {
      const table = buildStringTable(strings);
      expect(strings.map((_, id) => stringAt(table, id))).toEqual(strings);
      for (const each of [...strings, other]) expect(findString(table, each)).toBe(strings.indexOf(each));
    }),
  );
});

test('groups keep their order and skip negative keys', () => {
  const groups = groupByKey(Int32Array.of(2, 0, -1, 2), 3);
  expect([0, 1, 2].map((key) => [...rowAt(groups, key)])).toEqual([[1], [], [0, 3]]);
});
