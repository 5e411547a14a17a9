import { FreestyleError } from '../core/errors.js';
import { displayName } from '../core/files.js';
import { splitRows, type TableRow } from './table-rows.js';
import { readText } from './text-file.js';

export type { TableRow };

export interface Table {
  /** The names of the columns, if a row passed `isHeader`. Title rows above it are left out. */
  readonly header?: readonly string[];
  /** The rows below the header, without empty and broken ones. None is shorter than the header. */
  readonly rows: readonly TableRow[];
  readonly broken: readonly TableRow[];
}

export interface TableOptions {
  /** Tells the header from titles and data. Without it, every row is data. */
  readonly isHeader?: (cells: readonly string[]) => boolean;
  /** By default, the one that fits best. */
  readonly separator?: string;
}

const USUAL_SEPARATORS = ['\t', ';', ',', '|'];
/** These count only if they split a header. */
const RARE_SEPARATORS = [':', '~', '^', '#'];
const NO_SEPARATOR = '\x1f';
const SAMPLE_CHARACTERS = 100_000;
const MOST_TITLE_ROWS = 20;

const filledCells = ({ cells }: TableRow): number => cells.filter((cell) => cell.trim()).length;

const columnKey = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The column with the earliest of `names`, whatever its case, spaces and punctuation, or -1. */
export function findColumn(header: readonly string[], names: readonly string[]): number {
  const keys = header.map(columnKey);
  return names.map((name) => keys.indexOf(columnKey(name))).find((column) => column >= 0) ?? -1;
}

/** A title may be a column's name too, so a row of several names comes first. */
function findHeader(rows: readonly TableRow[], { isHeader }: TableOptions): TableRow | undefined {
  const candidates = rows.slice(0, MOST_TITLE_ROWS).filter(({ cells, fault }) => !fault && isHeader?.(cells));
  return candidates.find((row) => filledCells(row) > 1) ?? candidates[0];
}

function bestSeparator(text: string, options: TableOptions): string {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  let [best, bestScore] = [NO_SEPARATOR, 0];
  for (const separator of [...USUAL_SEPARATORS, ...RARE_SEPARATORS].filter((each) => sample.includes(each))) {
    const rows = splitRows(sample, separator).filter((row) => row.fault || filledCells(row) > 0);
    const header = findHeader(rows, options);
    const widths = new Map<number, number>();
    for (const { cells } of rows) if (cells.length > 1) widths.set(cells.length, (widths.get(cells.length) ?? 0) + 1);
    const evenness = Math.max(0, ...widths.values()) / rows.length;
    const fits = header ? header.cells.length > 1 : evenness >= 0.5 && USUAL_SEPARATORS.includes(separator);
    const score = fits ? evenness + (header ? 1 : 0) : 0;
    if (score > bestScore) [best, bestScore] = [separator, score];
  }
  return best;
}

/** Typed by hand, a table may have a space after each separator, and the parser sees no quotation mark after one. */
function withoutPadding(text: string, { isHeader }: TableOptions): string {
  const first = /^[^\n]{0,1000}/.exec(text)?.[0] ?? '';
  const isPadded =
    /[,;] /.test(first) && !/[,;][^ ]|\t/.test(first) && isHeader?.(first.replaceAll('"', '').split(/[,;] +/));
  return isPadded ? text.replace(/("[^"]*")|([,;]) +(?=")/g, '$1$2') : text;
}

/** Reads CSV or TSV text whose line ends are "\n". */
export function parseTable(text: string, options: TableOptions = {}): Table {
  // Excel's way to name the separator.
  const [hint = '', named] = /^sep=([^\n"])\n/i.exec(text) ?? [];
  const body = withoutPadding(text.slice(hint.length), options);
  const all = splitRows(body, named ?? options.separator ?? bestSeparator(body, options));
  const header = findHeader(all, options);
  const width = header?.cells.length ?? 0;
  const [rows, broken]: TableRow[][] = [[], []];
  for (const found of all.slice(header?.number ?? 0)) {
    const row = hint ? { ...found, line: found.line + 1 } : found;
    const { cells } = row;
    if (row.fault) broken.push(row);
    else if (header && cells.slice(width).some((cell) => cell.trim())) {
      broken.push({ ...row, fault: `it has ${cells.length} cells, and the header has ${width}` });
    } else if (filledCells(row) > 0) {
      rows.push(cells.length < width ? { ...row, cells: [...cells, ...Array(width - cells.length).fill('')] } : row);
    }
  }
  return { header: header?.cells.map((cell) => cell.trim()), rows, broken };
}

/** Names a row for a message. */
export const rowPlace = (name: string, { number, line }: TableRow): string =>
  `${name}, row ${number}${line === number ? '' : ` (line ${line})`}`;

/** Reads a file in which every row matters: a broken one is an error. */
export async function readTable(path: string, options: TableOptions = {}): Promise<Table> {
  const table = parseTable(await readText(path), options);
  const [row] = table.broken;
  if (row) throw new FreestyleError('input', `${rowPlace(displayName(path), row)} is broken: ${row.fault}. Mend it.`);
  return table;
}
