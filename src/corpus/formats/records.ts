// What tables and JSON have in common: records with a field of lyrics.
import type { Draft } from '../clean-song.js';
import { unscraped } from './inline-html.js';

export const LYRIC_NAMES = [
  'lyrics',
  'lyric',
  'song lyrics',
  'plain lyrics',
  'lyrics body',
  'lyrics text',
  'songtext',
  'paroles',
  'letra',
  'letras',
];
/** These hold the lyrics only if no field has one of the names above. */
export const VAGUE_LYRIC_NAMES = [
  'text',
  'texte',
  'texto',
  'testo',
  'текст',
  'content',
  'body',
  'poem',
  'verses',
  'verse',
  'lines',
  'line',
];
export const ARTIST_NAMES = ['artist', 'artist name', 'primary artist', 'author', 'poet', 'singer', 'band'];
export const TITLE_NAMES = ['title', 'song title', 'song name', 'song', 'track name', 'track title', 'track', 'name'];

export interface LyricRecord extends Omit<Draft, 'lines'> {
  readonly text: string;
  /** Whether an empty row, or a row of another verse, stands above it. */
  readonly followsGap?: boolean;
}

const QUOTED = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g;

/** A list of lines, as Python or JSON prints it into one cell. */
function listedLines(text: string): string | undefined {
  if (!/^\[["']/.test(text) || !/^\[[, ]*\]$/.test(text.replace(QUOTED, ''))) return undefined;
  return text
    .match(QUOTED)
    ?.map((item) => item.slice(1, -1).replace(/\\(["'])/g, '$1'))
    .join('\\n');
}

/** Exports often spell line ends out, as "\n" or as <br>. */
export function linesOfField(text: string): string[] {
  const spelled = text.includes('\n') ? text : (listedLines(text) ?? text).replace(/(?:\\r)?\\n/g, '\n');
  return unscraped(spelled).split(/\r\n?|\n/);
}

/** Each record is a song, unless all are single lines: then those of one artist and title are. */
export function draftsOf(records: readonly LyricRecord[]): Draft[] {
  const drafts = records.map(({ text, followsGap, ...about }) => ({ ...about, lines: linesOfField(text) }));
  if (drafts.some(({ lines }) => lines.length > 1)) return drafts;
  const songs: typeof drafts = [];
  drafts.forEach((draft, at) => {
    const song = songs.at(-1);
    if (!song || song.artist !== draft.artist || song.title !== draft.title) songs.push(draft);
    else song.lines.push(...(records[at].followsGap ? [''] : []), ...draft.lines);
  });
  return songs;
}
