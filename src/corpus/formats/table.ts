import { FreestyleError } from '../../core/errors.js';
import type { Draft } from '../clean-song.js';
import { findColumn, parseTable, rowPlace, type Table } from '../table.js';
import type { TextFile } from './format.js';
import { ARTIST_NAMES, draftsOf, LYRIC_NAMES, linesOfField, TITLE_NAMES, VAGUE_LYRIC_NAMES } from './records.js';

const SAMPLE_ROWS = 50;
const VERSE_NAMES = ['verse', 'stanza', 'section', 'verse number', 'stanza number', 'section name'];

/** The columns whose names speak of lyrics, the surest first. */
function namedColumns(header: readonly string[]): number[] {
  const isLyrics = (name: string): boolean =>
    /lyrics/i.test(name) && /^[\w -]{1,24}$/.test(name) && !/url|link|id\b|state|count|lang|path|by\b/i.test(name);
  const each = (names: readonly string[]): number[] => names.map((name) => findColumn(header, [name]));
  const alike = header.map((name, column) => (isLyrics(name) ? column : -1));
  return [...each(LYRIC_NAMES), ...alike, ...each(VAGUE_LYRIC_NAMES)].filter((column) => column >= 0);
}

/** A column named "verse" or "has lyrics" may hold only numbers or flags. */
function firstWithText(columns: readonly number[], { rows }: Table): number {
  const hasText = (column: number): boolean => rows.some(({ cells }) => /\p{L}\s+\p{L}|[^\0-~]/u.test(cells[column]));
  return columns.find(hasText) ?? columns[0];
}

/** With no name to go by: the only column, or the one whose cells hold the most lines. */
function likeliestColumn({ rows }: Table): number {
  const extraLines: number[] = [];
  for (const { cells } of rows.slice(0, SAMPLE_ROWS)) {
    cells.forEach((cell, column) => {
      extraLines[column] = (extraLines[column] ?? 0) + linesOfField(cell).length - 1;
    });
  }
  const most = extraLines.reduce((a, b) => Math.max(a, b), 0);
  // Rows that were too ragged to split are no lines of lyrics.
  const isRagged = rows.length > 0 && rows.slice(0, SAMPLE_ROWS).every(({ cells }) => /^\S*[,;]\S*$/.test(cells[0]));
  return extraLines.length <= 1 && !isRagged ? 0 : most > 0 ? extraLines.indexOf(most) : -1;
}

export function tableDrafts({ text, name, column: wanted, onNote }: TextFile): Draft[] {
  const number = /^[1-9]\d*$/.test(wanted ?? '') ? Number(wanted) : 0;
  const columnsIn = (cells: readonly string[]): number[] =>
    wanted && !number ? [findColumn(cells, [wanted])] : namedColumns(cells);
  const isHeader = (cells: readonly string[]): boolean =>
    columnsIn(cells)[0] >= 0 && !cells.some((cell) => cell.includes('\n'));
  const table = parseTable(text, { isHeader });
  const { header, rows } = table;
  const column = number
    ? number - 1
    : header
      ? firstWithText(columnsIn(header), table)
      : wanted
        ? -1
        : likeliestColumn(table);
  if (rows.length > 0 && !rows.some(({ cells }) => cells[column] !== undefined)) {
    const names = header ?? rows.find(({ cells }) => cells.filter(Boolean).length > 1)?.cells ?? rows[0].cells;
    const shown = names.slice(0, 12).map((cell) => JSON.stringify(cell.slice(0, 24)));
    throw new FreestyleError(
      wanted ? 'option' : 'input',
      `${name} has no column ${wanted ? `"${wanted}"` : 'named "lyrics"'}. Give --column a name or number from: ${shown.join(', ')}.`,
    );
  }
  for (const row of table.broken) onNote(`Skipped ${rowPlace(name, row)}: ${row.fault}.`);

  // A header with unknown names, and any title, stand above the first whole song.
  const firstSong = header ? 0 : rows.findIndex(({ cells }) => linesOfField(cells[column] ?? '').length > 1);
  const [artist, title, verse] = [ARTIST_NAMES, TITLE_NAMES, VERSE_NAMES].map((names) =>
    findColumn(header ?? [], names),
  );
  const records = rows.slice(Math.max(0, firstSong)).map((row, at, kept) => ({
    source: rowPlace(name, row),
    artist: (artist !== column && row.cells[artist]?.trim()) || undefined,
    title: (title !== column && row.cells[title]?.trim()) || undefined,
    text: row.cells[column] ?? '',
    followsGap:
      at > 0 &&
      (row.number > kept[at - 1].number + 1 || (verse !== column && row.cells[verse] !== kept[at - 1].cells[verse])),
  }));
  return draftsOf(records);
}
