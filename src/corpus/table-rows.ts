// Splits CSV text into rows, so that a broken row costs no other.
import Papa from 'papaparse';

export interface TableRow {
  /** As a spreadsheet numbers it: from 1, with titles and empty rows counted. */
  readonly number: number;
  /** The line of the file on which it starts. */
  readonly line: number;
  readonly cells: readonly string[];
  /** What is wrong with a broken row. */
  readonly fault?: string;
}

const BAD_QUOTES = 'a quotation mark is missing or not doubled';

const settings = (delimiter: string) => ({ delimiter, newline: '\n', fastMode: false }) as const;

function lineEnd(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

function countOf(character: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

/** The lines from `from` up to the first that leaves no quotation mark open. */
function recordAt(text: string, from: number): string {
  let end = from - 1;
  let quotes = 0;
  do {
    const start = end + 1;
    end = lineEnd(text, start);
    quotes += countOf('"', text.slice(start, end));
  } while (quotes % 2 === 1 && end < text.length);
  return text.slice(from, end);
}

/** Where the next row starts after a broken one. The broken cell's own lines may hold separators too. */
function nextRowStart(text: string, broken: number, separator: string, width: number): number {
  for (let at = lineEnd(text, broken) + 1; at < text.length; at = lineEnd(text, at) + 1) {
    const record = recordAt(text, at);
    const { data, errors } = Papa.parse<string[]>(record, settings(separator));
    if (errors.length > 0 || data.length !== 1 || data[0].length !== width) continue;
    // Prose has a space after its commas, and a table has none.
    const isProse = data[0].some((cell) => cell.startsWith(' '));
    if (record.startsWith('"') || record.includes(`${separator}"`) || (width > 1 && !isProse)) return at;
  }
  return text.length;
}

/** Most programs write tab-separated text with no quoting, so there a quotation mark may be just text. */
function unquotedRows(text: string): TableRow[] | undefined {
  const lines = text.split('\n');
  const tabs = new Set(lines.filter((line) => line.trim()).map((line) => countOf('\t', line)));
  if (tabs.size !== 1 || tabs.has(0)) return undefined;
  const unquote = (cell: string): string =>
    /^"[^"]*(?:""[^"]*)*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;
  return lines.map((line, at) => ({ number: at + 1, line: at + 1, cells: line.split('\t').map(unquote) }));
}

/** Every row, empty and broken ones too. It stops early, with a broken row, if most of the text is broken. */
export function splitRows(text: string, separator: string): TableRow[] {
  const unquoted = separator === '\t' && unquotedRows(text);
  if (unquoted) return unquoted;
  const rows: TableRow[] = [];
  let [at, line, width] = [0, 1, 1];
  // A bad quotation mark can send the parser to the end of the text, again and again.
  let patience = 10 * text.length + 1e5;
  const add = (end: number, cells: string[], fault?: string): void => {
    rows.push({ number: rows.length + 1, line, cells, fault });
    line += countOf('\n', text.slice(at, end));
    at = end;
  };
  while (at < text.length && patience > 0) {
    const start = at;
    Papa.parse<string[]>(text.slice(start), {
      ...settings(separator),
      step: ({ data, errors, meta }, parser) => {
        if (errors.length === 0) {
          if (rows.length < 3 || width === 1) width = Math.max(width, data.length);
          if (at < text.length) add(start + meta.cursor, data);
          return;
        }
        patience -= start + meta.cursor - at;
        add(nextRowStart(text, at, separator, width), [], BAD_QUOTES);
        parser.abort();
      },
    });
    if (at === start) break;
  }
  if (at < text.length) add(text.length, [], `from here on, too often ${BAD_QUOTES}`);
  return rows;
}
