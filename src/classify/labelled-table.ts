import { counted } from '../core/counted.js';
import { FreestyleError } from '../core/errors.js';
import { displayName } from '../core/files.js';
import { cleanSong } from '../corpus/clean-song.js';
import { ARTIST_NAMES, LYRIC_NAMES, linesOfField, TITLE_NAMES, VAGUE_LYRIC_NAMES } from '../corpus/formats/records.js';
import { checkLineLengths } from '../corpus/limits.js';
import type { ReadOptions } from '../corpus/read.js';
import type { Song } from '../corpus/song.js';
import { findColumn, readTable, rowPlace } from '../corpus/table.js';
import { Tally } from '../corpus/tally.js';

const TEXT_NAMES = [...LYRIC_NAMES, ...VAGUE_LYRIC_NAMES, 'stanza'];
const LABEL_NAMES = ['label', 'class', 'category'];
const VAGUE_LABEL_NAMES = [...ARTIST_NAMES, 'genre', 'mood', 'style', 'tag'];

const isNumber = (wanted?: string): boolean => /^[1-9]\d*$/.test(wanted ?? '');

const columnOf = (header: readonly string[], wanted: string): number =>
  isNumber(wanted) ? Number(wanted) - 1 : findColumn(header, [wanted]);

/** -1 if none or several could be meant. */
function likeliestLabels(header: readonly string[], textColumn: number): number {
  const named = findColumn(header, LABEL_NAMES);
  if (named >= 0) return named;
  const others = [...header.keys()].filter((at) => at !== textColumn && header[at] !== '');
  const likely =
    others.length === 1 ? others : others.filter((at) => findColumn([header[at]], VAGUE_LABEL_NAMES) === 0);
  return likely.length === 1 ? likely[0] : -1;
}

/** The cleaned songs of a CSV or TSV file, each with the label of its row. */
export async function readLabelledTable(
  path: string,
  { column, labelColumn, onNote }: ReadOptions & { labelColumn?: string },
): Promise<{ label: string; song: Song }[]> {
  const name = displayName(path);
  const headerNames = [
    ...TEXT_NAMES,
    ...LABEL_NAMES,
    ...[column, labelColumn].flatMap((wanted) => (!wanted || isNumber(wanted) ? [] : wanted)),
  ];
  const isHeader = (cells: readonly string[]): boolean => findColumn(cells, headerNames) >= 0;
  const { header = [], rows } = await readTable(path, { isHeader });
  const names = header.length > 0 ? header : (rows[0]?.cells ?? []);
  if (names.length < 2 || rows.length === 0) {
    throw new FreestyleError(
      'input',
      `${name} is no table of lyrics and labels. Give a CSV file, or a folder for each label.`,
    );
  }
  const check = (found: number, content: string, option: string): number => {
    if (found >= 0 && found < names.length) return found;
    const shown = names.slice(0, 12).map((cell) => JSON.stringify(cell.slice(0, 24)));
    throw new FreestyleError(
      'option',
      `Cannot tell which column of ${name} holds the ${content}. Give ${option} a name or number from: ${shown.join(', ')}.`,
    );
  };
  const texts = check(column ? columnOf(header, column) : findColumn(header, TEXT_NAMES), 'lyrics', '--column');
  const labels = check(
    labelColumn ? columnOf(header, labelColumn) : likeliestLabels(header, texts),
    'labels',
    '--label-column',
  );
  const titles = findColumn(header, TITLE_NAMES);

  const unlabelled = rows.filter(({ cells }) => !cells[labels]?.trim());
  if (unlabelled.length > 0)
    onNote?.(`Skipped ${counted(unlabelled.length, 'row')} without a label, such as ${rowPlace(name, unlabelled[0])}.`);
  return rows.flatMap((row) => {
    const [label, lines] = [row.cells[labels]?.trim(), linesOfField(row.cells[texts] ?? '')];
    if (!label) return [];
    checkLineLengths(lines, rowPlace(name, row));
    // Rows with one title are parts of one song.
    const source = (titles !== labels && row.cells[titles]?.trim()) || rowPlace(name, row);
    return cleanSong({ source, lines }, new Tally()).map((song) => ({ label, song }));
  });
}
