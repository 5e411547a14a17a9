// The sheet that a rater fills in. It says nothing of which system wrote a response.
import Papa from 'papaparse';
import { FreestyleError } from '../core/errors.js';
import { findColumn, parseTable, rowPlace } from '../corpus/table.js';

/** From worst to best. */
export const GRADES = ['bad', 'acceptable', 'good'] as const;
export const CRITERIA = ['fluency', 'rhyme'] as const;
export type Grade = (typeof GRADES)[number];
export type Criterion = (typeof CRITERIA)[number];

export interface SheetRow extends Partial<Record<Criterion, Grade>> {
  readonly id: string;
  readonly challenge: string;
  readonly response: string;
}

export interface Sheet {
  /** Stands for the sheet, and so for its rater, in messages. */
  readonly name: string;
  readonly rows: readonly (SheetRow & { readonly place: string })[];
}

const HEADER = ['id', 'challenge', 'response', ...CRITERIA.map((name) => `${name} (good / acceptable / bad)`)];
const BYTE_ORDER_MARK = '\ufeff';
// A spreadsheet that expects semicolons starts a cell after each one, quoted or not.
const FORMULA_START = /(^|;)(?=[ "]*[=+\-@＝＋－＠])/g;
const FORMULA_GUARD = /(^|;)'(?=[ "]*[=+\-@＝＋－＠])/g;

const asText = (cell: string): string =>
  cell
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(FORMULA_START, "$1'");

/** CSV that spreadsheets open as UTF-8, and in which no cell can act as a formula. */
export function formatSheet(rows: readonly SheetRow[]): string {
  const cells = rows.map((row) => [row.id, row.challenge, row.response, ...CRITERIA.map((name) => row[name] ?? '')]);
  const data = [HEADER, ...cells.map((row) => row.map(asText))];
  return `${BYTE_ORDER_MARK}${Papa.unparse(data, { quotes: (cell) => /[;'\s]/.test(cell) })}\r\n`;
}

const criterionColumn = (header: readonly string[], criterion: Criterion): number =>
  header.findIndex((name) => name.trim().toLowerCase().startsWith(criterion.slice(0, 4)));

const isHeader = (cells: readonly string[]): boolean =>
  findColumn(cells, ['id']) >= 0 && CRITERIA.some((criterion) => criterionColumn(cells, criterion) >= 0);

export const isSheet = (text: string): boolean => parseTable(text.slice(0, 5000), { isHeader }).header !== undefined;

function gradeOf(cell: string, place: string, criterion: Criterion): Grade | undefined {
  const typed = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^[\s'"]+|[\s'".]+$/g, '');
  if (typed === '') return undefined;
  const grade = GRADES.find((name) => name.startsWith(typed));
  if (grade) return grade;
  throw new FreestyleError(
    'input',
    `${place} rates ${criterion} as "${cell.trim().slice(0, 40)}". Write good, acceptable or bad (g, a or b will do), or leave the cell empty.`,
  );
}

/** Reads a sheet, filled or not, whatever its separator and the order of its rows and columns. */
export function parseSheet(text: string, name: string): Sheet {
  const { header, rows, broken } = parseTable(text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'), { isHeader });
  if (!header) {
    throw new FreestyleError(
      'input',
      `${name} is not a rating sheet: no row names the columns id, fluency and rhyme. Make one with "freestyle sheet make", and save it as CSV.`,
    );
  }
  if (broken[0])
    throw new FreestyleError('input', `${rowPlace(name, broken[0])} is broken: ${broken[0].fault}. Mend it.`);
  const seen = new Set<string>();
  const sheetRows = rows.map((row) => {
    const place = rowPlace(name, row);
    const [written, challenge, response] = ['id', 'challenge', 'response'].map((column) =>
      (row.cells[findColumn(header, [column])] ?? '').trim().replace(FORMULA_GUARD, '$1'),
    );
    const id = written.toLowerCase();
    if (id === '' || seen.has(id)) {
      const cause = id
        ? `repeats the id ${id}. Give each rater a file of their own`
        : 'has no id. Restore it, or remove the row';
      throw new FreestyleError('input', `${place} ${cause}.`);
    }
    seen.add(id);
    const [fluency, rhyme] = CRITERIA.map((each) =>
      gradeOf(row.cells[criterionColumn(header, each)] ?? '', place, each),
    );
    return { place, id, challenge, response, fluency, rhyme };
  });
  return { name, rows: sheetRows };
}
