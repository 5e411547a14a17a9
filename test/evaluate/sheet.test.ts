import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.js';
import { tallyRatings } from '../../src/evaluate/ratings.js';
import { formatSheet, parseSheet } from '../../src/evaluate/sheet.js';
import { formatSheetKey, makeSheetKey, parseSheetKey } from '../../src/evaluate/sheet-key.js';

const SYSTEMS = [
  { name: 'first', responses: [['Good day!'], ['same line']] },
  { name: 'second', responses: [['bad night'], ['Same line']] },
];
const key = makeSheetKey(['one way', 'two ways'], SYSTEMS, seededRandom(1));
const filled = (grades: Record<string, string>) =>
  `Rhyme;ID;Fluency\r\n${key.rows.map(({ id, response }) => `b;${id};${grades[response]}`).join('\r\n')}`;

test('a sheet is blind, and a shared response is rated once', () => {
  const text = formatSheet(key.rows);
  expect(text).not.toMatch(/first|second|Good day/);
  expect(
    parseSheet(text, 's')
      .rows.map(({ response }) => response)
      .sort(),
  ).toEqual(['bad night', 'good day', 'same line']);
  expect(parseSheetKey(formatSheetKey(key), 'k')).toEqual(key);
});

test('no cell starts a formula, whichever separator a spreadsheet expects', () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@;,"\t\r\n a') });
  fc.assert(
    fc.property(text, text, (challenge, response) => {
      const sheet = formatSheet([{ id: 'x-1', challenge, response, rhyme: 'good' }]);
      const cells = [...Papa.parse<string[]>(sheet, { delimiter: ',' }).data.flat(), ...sheet.split(/[;\t\n]/)];
      for (const cell of cells) expect(cell).not.toMatch(/^[ "]*[=+\-@]/);
      const [row] = parseSheet(sheet, 's').rows;
      expect([row.response, row.rhyme]).toEqual([response.replace(/\s+/g, ' ').trim(), 'good']);
    }),
  );
});

test('shares are of all the ratings of a system', () => {
  const sheets = [
    parseSheet(filled({ 'good day': ' Good ', 'bad night': 'BAD', 'same line': 'a' }), 'ann'),
    parseSheet(filled({ 'good day': 'g', 'bad night': '', 'same line': 'acceptable.' }), 'bo'),
  ];
  const { systems, unrated, agreement } = tallyRatings(key, sheets, seededRandom(1));
  expect(systems.map(({ shares }) => shares.map((share) => Math.round(share.value)))).toEqual([
    [50, 100, 0, 0],
    [0, 67, 0, 0],
  ]);
  expect([unrated, agreement.fluency?.kappa]).toEqual([1, 1]);
});

test('faults name their row', () => {
  const tally = (text: string) => () => tallyRatings(key, [parseSheet(text, 's.csv')], seededRandom(1));
  const { id } = key.rows[0];
  const other = makeSheetKey(['one way', 'two ways'], SYSTEMS.toReversed(), seededRandom(1)).rows[0].id;
  expect(tally(`id,fluency,rhyme\n${id},good,3`)).toThrow('s.csv, row 2 rates rhyme as "3"');
  expect(tally(`id,fluency,rhyme\n${id},g,g\n${id},b,b`)).toThrow('row 3 repeats the id');
  expect(tally(`id,fluency,rhyme\n${other},g,g`)).toThrow('which the key lacks');
  expect(tally(formatSheet(key.rows))).toThrow('has no ratings');
  expect(tally('a,b\n1,2')).toThrow('is not a rating sheet');
  expect(() => parseSheetKey('{"version": 2}', 'k')).toThrow('Upgrade');
  expect(() => parseSheetKey('id,fluency', 'k')).toThrow('k is not a key of a rating sheet');
});
