import { Hono } from 'hono';
import { FreestyleError } from '../core/errors.js';
import { decodeBytes } from '../corpus/text-file.js';
import { CRITERIA, formatSheet, GRADES, parseSheet, type SheetRow } from '../evaluate/sheet.js';
import { atMost } from './guard.js';
import { MOST_SHEET_BYTES } from './limits.js';

const NAME = 'The file';

const isRow = (row: SheetRow | null): boolean =>
  [row?.id, row?.challenge, row?.response].every((cell) => typeof cell === 'string') &&
  CRITERIA.every((criterion) => [undefined, ...GRADES].includes(row?.[criterion]));

/** Turns rating sheets into JSON and back. The server keeps nothing of them. */
export function sheetRoutes(): Hono {
  const remedy = 'Split the sheet.';
  return (
    new Hono()
      .post('/read', atMost(MOST_SHEET_BYTES, remedy), async (context) => {
        const { text } = await decodeBytes(new Uint8Array(await context.req.arrayBuffer()), NAME);
        const { rows } = parseSheet(text, NAME);
        if (rows.length === 0) throw new FreestyleError('input', `${NAME} has no rows to rate.`);
        const blank = rows.find(({ challenge }) => challenge === '');
        if (blank || rows.every(({ response }) => response === ''))
          throw new FreestyleError(
            'input',
            `${blank?.place ?? NAME} lacks a challenge or response. Keep those columns as they were made.`,
          );
        return context.json({ rows: rows.map(({ place, ...row }) => row) });
      })
      // Whatever could be read must fit as JSON, which takes more room.
      .post('/write', atMost(10 * MOST_SHEET_BYTES, remedy), async (context) => {
        const rows = (await context.req.json().catch(() => null))?.rows;
        if (!Array.isArray(rows) || !rows.every(isRow))
          throw new FreestyleError(
            'input',
            `Write {"rows": [...]} as it was read, with grades of ${GRADES.join(', ')}.`,
          );
        return context.body(formatSheet(rows), 200, { 'content-type': 'text/csv; charset=utf-8' });
      })
  );
}
