import { FreestyleError } from '../../core/errors.js';
import type { Draft } from '../clean-song.js';
import { type JsonLine, parseJsonLines } from '../json-lines.js';
import { checkNesting } from '../limits.js';
import { findColumn } from '../table.js';
import type { TextFile } from './format.js';
import { ARTIST_NAMES, draftsOf, LYRIC_NAMES, type LyricRecord, TITLE_NAMES, VAGUE_LYRIC_NAMES } from './records.js';

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

const fieldOf = (object: object, names: readonly string[]): unknown =>
  Object.values(object)[findColumn(Object.keys(object), names)];

function nameIn(object: object, names: readonly string[]): string | undefined {
  const field = fieldOf(object, names);
  const name = isObject(field) ? fieldOf(field, ['name']) : field;
  return typeof name === 'string' ? name : undefined;
}

/** Lyrics come as one string, as lines, as verses, or wrapped in an object. */
function textIn(value: unknown, name: string, depth: number): string | undefined {
  checkNesting(depth, name);
  if (!isObject(value)) return typeof value === 'string' ? value : undefined;
  if (!Array.isArray(value))
    return textIn(fieldOf(value, ['plain', ...LYRIC_NAMES, ...VAGUE_LYRIC_NAMES, 'words']), name, depth + 1);
  const parts = value.flatMap((part) => textIn(part, name, depth + 1) ?? []);
  return parts.length > 0 ? parts.join(parts.some((part) => part.includes('\n')) ? '\n\n' : '\n') : undefined;
}

/** pandas writes a table column by column, as {"lyrics": {"0": ...}}. */
function asRows(value: unknown): unknown {
  const columns = isObject(value) && !Array.isArray(value) ? Object.entries(value) : [];
  const isColumn = (cells: unknown): boolean =>
    isObject(cells) && !Array.isArray(cells) && Object.keys(cells).every((row) => /^\d+$/.test(row));
  if (columns.length === 0 || !columns.every(([, cells]) => isColumn(cells))) return value;
  return Object.keys(columns[0][1]).map((row) =>
    Object.fromEntries(columns.map(([name, cells]) => [name, cells[row]])),
  );
}

/** One value, or one on each line. */
function parseValues({ text, name, onNote }: TextFile): JsonLine[] {
  try {
    return [{ line: 0, value: asRows(JSON.parse(text)) }];
  } catch (error) {
    const broken: number[] = [];
    const isJsonLines = /^[ \t]*[{"].*[}"][ \t]*$/m.test(text.slice(0, 1e6)) && !/^\s*[[{]\s*\n/.test(text);
    const values =
      isJsonLines || /\.(?:jsonl|ndjson)/i.test(name) ? parseJsonLines(text, (line) => broken.push(line)) : [];
    if (values.length === 0) {
      const position = Number(/position (\d+)/.exec((error as Error).message)?.[1] ?? Number.NaN);
      const place = position >= 0 ? `${name}, line ${text.slice(0, position).split('\n').length}` : name;
      throw new FreestyleError('input', `${place} is not valid JSON. Mend it, or export it again.`);
    }
    for (const line of broken) onNote(`Skipped ${name}, line ${line}: it is not JSON.`);
    return values;
  }
}

function recordsIn(values: readonly JsonLine[], names: readonly string[], name: string): LyricRecord[] {
  const records: LyricRecord[] = [];
  const visit = (value: unknown, line: number, depth: number, artist?: string): void => {
    checkNesting(depth, name);
    if (!isObject(value)) return;
    if (!Array.isArray(value)) {
      const field = fieldOf(value, names);
      const isListOfSongs = Array.isArray(field) && field.some((item) => isObject(item) && nameIn(item, ['title']));
      const text = field === null ? '' : isListOfSongs ? undefined : textIn(field, name, depth);
      artist = nameIn(value, 'songs' in value ? [...ARTIST_NAMES, 'name'] : ARTIST_NAMES) ?? artist;
      if (text !== undefined) {
        const source = `${name}, ${line ? `line ${line}` : `record ${records.length + 1}`}`;
        return void records.push({ source, artist, title: nameIn(value, TITLE_NAMES), text });
      }
    }
    for (const child of Object.values(value)) visit(child, line, depth + 1, artist);
  };
  for (const { value, line } of values) visit(value, line, 0);
  return records;
}

/** A bare list of songs or lines, or songs under their titles. */
function bareRecords(values: readonly JsonLine[], name: string): LyricRecord[] {
  const [{ value: first }] = values;
  const list = values.length > 1 ? values.map(({ value }) => value) : first;
  if (!isObject(list)) return [];
  return Object.entries(list).flatMap(([key, value], at) => {
    const text = textIn(value, name, 0);
    const isSong = text !== undefined && (Array.isArray(list) || (typeof value === 'string' && text.includes('\n')));
    return isSong ? [{ source: `${name}, record ${at + 1}`, title: Array.isArray(list) ? undefined : key, text }] : [];
  });
}

export function jsonDrafts(file: TextFile): Draft[] {
  const { name, column } = file;
  const values = parseValues(file);
  let records: LyricRecord[] = [];
  for (const names of column ? [[column]] : [LYRIC_NAMES, VAGUE_LYRIC_NAMES]) {
    if (records.length === 0) records = recordsIn(values, names, name);
  }
  if (records.length === 0 && !column) records = bareRecords(values, name);
  if (records.length > 0) return draftsOf(records);
  throw new FreestyleError(
    column ? 'option' : 'input',
    `${name} has no field "${column ?? 'lyrics'}". Name the field that holds the lyrics with --column.`,
  );
}
