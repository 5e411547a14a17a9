import { FreestyleError } from '../../core/errors.js';
import type { Draft } from '../clean-song.js';
import { findColumn, parseTable, rowPlace, type Table } from '../table.js';
import type { TextFile } from './format.js';
import { ARTIST_NAMES, draftsOf, LYRIC_NAMES, linesOfField, TITLE_NAMES, VAGUE_LYRIC_NAMES } from './records.js';

const SAMPLE_ROWS = 50;

function namedColumn(header: readonly string[]): number {
  const isLyrics = (name: string): boolean =>
    /lyrics/i.test(name) && /^[\w -]{1,24}$/.test(name) && !/url|link|id\b|state|count|lang|path|by\b/i.test(name);
  const found = [findColumn(header, LYRIC_NAMES), header.findIndex(isLyrics), findColumn(header, VAGUE_LYRIC_NAMES)];
  return found.find((column) => column >= 0) ?? -1;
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
  const columnIn = (cells: readonly string[]): number =>
    wanted && !number ? findColumn(cells, [wanted]) : namedColumn(cells);
  const isHeader = (cells: readonly string[]): boolean =>
    columnIn(cells) >= 0 && !cells.some((cell) => cell.includes('\n'));
  const table = parseTable(text, { isHeader });
  const { header, rows } = table;
  const column = number ? number - 1 : header ? columnIn(header) : wanted ? -1 : likeliestColumn(table);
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
  const [artist, title] = [ARTIST_NAMES, TITLE_NAMES].map((names) => findColumn(header ?? [], names));
  const records = rows.slice(Math.max(0, firstSong)).map((row, at, kept) => ({
    source: rowPlace(name, row),
    artist: (artist !== column && row.cells[artist]?.trim()) || undefined,
    title: (title !== column && row.cells[title]?.trim()) || undefined,
    text: row.cells[column] ?? '',
    followsGap: at > 0 && row.number > kept[at - 1].number + 1,
  }));
  return draftsOf(records);
}
