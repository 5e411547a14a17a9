// Reads challenges, and the lines that really followed them, from text, TSV, CSV or JSON Lines.
import { FreestyleError } from '../core/errors.js';
import { displayName } from '../core/files.js';
import { parseJsonLines } from '../corpus/json-lines.js';
import { findColumn, parseTable, rowPlace, type TableRow } from '../corpus/table.js';
import { readText } from '../corpus/text-file.js';
import { cleanChallenge } from '../text/challenge.js';
import { wordsOf } from '../text/words.js';

export interface Challenge {
  /** Cleaned, as are the references. */
  readonly text: string;
  readonly references: readonly string[];
}

interface Entry {
  readonly place: string;
  readonly text: string;
  readonly references: readonly string[];
}

const CHALLENGE_NAMES = ['challenge', 'challenges', 'challenge line', 'prompt', 'input', 'line', 'text'];
const REFERENCE_COLUMN = /^\W*(references?|ref|next|response|answer|target)([\W_]*lines?)?[\W_]*\d*\W*$/i;

const fault = (message: string): FreestyleError => new FreestyleError('input', message);

const isHeader = (cells: readonly string[]): boolean => findColumn(cells, CHALLENGE_NAMES) >= 0;

function fromValue(value: unknown, place: string): Entry {
  const [text, ...references] = [value].flat().flatMap((part) => {
    if (typeof part !== 'object' || part === null) return [part];
    const [names, values] = [Object.keys(part), Object.values(part)];
    const rest = values.filter((field, at) => REFERENCE_COLUMN.test(names[at]) && field !== null);
    return [values[findColumn(names, CHALLENGE_NAMES)], ...rest.flat()];
  });
  if (typeof text === 'string' && references.every((line) => typeof line === 'string'))
    return { place, text, references };
  throw fault(`${place} is not a challenge. Write {"challenge": "a line", "reference": "the next line"}.`);
}

function fromJson(text: string, name: string): Entry[] {
  const [whole] = parseJsonLines(text.replaceAll('\n', ' '), () => {});
  const isOneRecord = /\.(jsonl|ndjson)(\.gz)?$/i.test(name) && /^\s*\[\s*".*\s*$/.test(text);
  if (Array.isArray(whole?.value) && !isOneRecord) {
    return whole.value.map((value, at) => fromValue(value, `${name}, item ${at + 1}`));
  }
  const lines = parseJsonLines(text, (line) => {
    throw fault(`${name}, line ${line} is not JSON. Put one value on each line.`);
  });
  return lines.map(({ line, value }) => fromValue(value, `${name}, line ${line}`));
}

/** Without names for the columns, a title, a heading, a number or half of a line with a comma could pass for a challenge. */
function unclearRow(rows: readonly TableRow[], columns: readonly number[], separator?: string): TableRow | undefined {
  if (columns.length < 2) return undefined;
  const isNumbered = rows.length > 1 && rows.slice(1).every(({ cells }) => /^[\d\s]+$/.test(cells[columns[0]]));
  const titles = rows.findIndex(({ cells }) => cells[columns[1]]?.trim());
  const isTitled =
    titles > 0 && rows.length > 2 * titles + 1 && rows.slice(titles).every(({ cells }) => cells[columns[1]]);
  const isHalfNamed = rows[0].cells.some((cell) => REFERENCE_COLUMN.test(cell));
  if (isNumbered || isTitled || isHalfNamed) return rows[0];
  return separator ? undefined : rows.find(({ cells }) => cells.slice(1).some((cell) => /^ \S/.test(cell)));
}

function fromTable(text: string, name: string, separator?: string): Entry[] {
  const { header, rows, broken } = parseTable(text, { isHeader, separator });
  if (broken[0]) throw fault(`${rowPlace(name, broken[0])} is broken: ${broken[0].fault}. Mend it.`);
  const filled = (column: number): boolean => rows.some(({ cells }) => cells[column]?.trim());
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = Array.from({ length: width }, (_, column) => column).filter(filled);
  const unclear = header ? undefined : unclearRow(rows, columns, separator);
  if (unclear) {
    throw fault(
      `${rowPlace(name, unclear)}: it is unclear what is a challenge here. Above the first one, add a row that names the columns "challenge" and "reference", and quote lines that hold commas.`,
    );
  }
  const first = header ? findColumn(header, CHALLENGE_NAMES) : columns[0];
  const others = columns.filter((column) => (header ? REFERENCE_COLUMN.test(header[column] ?? '') : column !== first));
  return rows.map((row) => ({
    place: rowPlace(name, row),
    text: row.cells[first] ?? '',
    references: others.map((column) => row.cells[column] ?? ''),
  }));
}

function entriesOf(text: string, name: string): Entry[] {
  if (/\.(jsonl?|ndjson)(\.gz)?$/i.test(name) || /^\s*(\[\s*)?\{\s*"/.test(text)) return fromJson(text, name);
  const lines = text.split('\n');
  const names = lines[0].split(/[,;]/);
  const isCsv = /\.csv(\.gz)?$/i.test(name) || (names.length > 1 && findColumn(names, ['challenge']) >= 0);
  const filled = lines.filter((line) => line.trim());
  const tabbed = filled.filter((line) => /\S *\t\s*\S/.test(line)).length;
  // In a CSV file, a few tabs are part of the text.
  if (tabbed > (isCsv ? filled.length / 2 : 0)) return fromTable(text, name, '\t');
  const isSeparated = /\.tsv$/i.test(name) && filled.every((line) => /[,;](\S|$)/.test(line));
  if (isCsv || isSeparated) return fromTable(text, name);
  const entries = lines.map((line, at) => ({ place: `${name}, line ${at + 1}`, text: line, references: [] }));
  return entries.slice(/^\s*challenges?\s*$/i.test(lines[0]) ? 1 : 0).filter((entry) => entry.text.trim());
}

/** `name` stands for the text in messages, and its extension helps to tell the format. */
export function parseChallenges(text: string, name: string): Challenge[] {
  const challenges = entriesOf(text, name).map(({ place, ...entry }): Challenge => {
    try {
      const [line, ...references] = [entry.text, ...entry.references].map(cleanChallenge);
      if (wordsOf(line).length === 0) throw fault('The challenge has no words. Fill it in, or remove it.');
      return { text: line, references: references.filter((reference) => wordsOf(reference).length > 0) };
    } catch (error) {
      throw error instanceof FreestyleError ? new FreestyleError(error.code, `${place}: ${error.message}`) : error;
    }
  });
  if (challenges.length === 0) throw fault(`${name} has no challenges. Put one on each line.`);
  return challenges;
}

export const readChallenges = async (path: string): Promise<Challenge[]> =>
  parseChallenges(await readText(path), displayName(path));
