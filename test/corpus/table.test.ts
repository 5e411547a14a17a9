import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJsonLines } from '../../src/corpus/json-lines.js';
import { parseTable } from '../../src/corpus/table.js';

const isHeader = (cells) => cells.includes('lyrics');
const quoted = (cell: string) => `"${cell.replaceAll('"', '""')}"`;
const song = fc
  .array(fc.constantFrom('row', 'on, and on', '"home"', 'a; b', '\n', '\n', ' '), { maxLength: 10 })
  .map((pieces) => `la ${pieces.join(' ')}\nend`);
const songs = fc.array(song, { minLength: 1, maxLength: 6 });
const separator = fc.constantFrom(',', ';', '\t', '|', '~');

test('any cells come back, under any separator and title', () => {
  fc.assert(
    fc.property(songs, separator, fc.constantFrom('', 'My songs, 1999\n\n'), (cells, mark, title) => {
      const text = `${title}id${mark}lyrics\n${cells.map((cell, at) => `${at}${mark}${quoted(cell)}\n`).join('')}`;
      expect(parseTable(text, { isHeader }).rows.map((row) => row.cells[1])).toEqual(cells);
    }),
  );
});

test('a broken row is reported by number, and costs no other', () => {
  const fault = fc.constantFrom(
    (cell) => quoted(cell).slice(0, -1),
    (cell) => `"said "no" to ${quoted(cell).slice(1)}`,
    (cell) => `${quoted(cell)},extra`,
  );
  fc.assert(
    fc.property(songs, fc.nat(), fault, (cells, pick, spoil) => {
      const bad = pick % cells.length;
      const text = `id,lyrics\n${cells.map((cell, at) => `${at},${(at === bad ? spoil : quoted)(cell)}\n`).join('')}`;
      const { rows, broken } = parseTable(text, { isHeader });
      expect(rows.map((row) => [row.number, row.cells[1]])).toEqual(
        cells.map((cell, at) => [at + 2, cell]).toSpliced(bad, 1),
      );
      expect(broken.map((row) => row.number)).toEqual([bad + 2]);
    }),
    { numRuns: 300 },
  );
});

test('in tab-separated lines, a lone quotation mark is text', () => {
  expect(parseTable('"Go on\tnow\nand\tstop"\n').rows.map((row) => row.cells)).toEqual([
    ['"Go on', 'now'],
    ['and', 'stop"'],
  ]);
});

test('a broken JSON line costs no other', () => {
  const broken = [];
  expect(parseJsonLines('1\n\n{\n[2]', (line) => broken.push(line))).toEqual([
    { line: 1, value: 1 },
    { line: 4, value: [2] },
  ]);
  expect(broken).toEqual([3]);
});
