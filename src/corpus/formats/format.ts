import { FreestyleError } from '../../core/errors.js';
import { displayName, STANDARD_INPUT } from '../../core/files.js';

export type Format =
  'text' | 'HTML' | 'JSON' | 'table' | 'LRC' | 'subtitles' | 'ChordPro' | 'Markdown' | 'TEI' | 'docx';

export interface TextFile {
  readonly name: string;
  readonly text: string;
  readonly column?: string;
  readonly onNote: (note: string) => void;
}

const EXTENSIONS: readonly (readonly [Format, RegExp])[] = [
  ['HTML', /^(?:[sx]?html?)$/],
  ['JSON', /^(?:jsonl?|ndjson)$/],
  ['table', /^(?:[ctp]sv|tab)$/],
  ['ChordPro', /^(?:cho|chopro|chordpro|chord|crd|pro)$/],
  ['Markdown', /^(?:md|markdown|mdown|mkd)$/],
];

/** How a file of each format opens. These also serve for standard input, and for files saved as ".txt". */
const OPENINGS: readonly (readonly [Format, RegExp])[] = [
  ['subtitles', /^WEBVTT|^[ \t]*(?:\d+:)?\d+:\d+[.,]\d+ *--> *\d/m],
  ['LRC', /^[ \t]*\[(?:\d\d?:)?\d{1,3}:\d\d?(?:[.:,]\d+\]|\].*\n+[ \t]*\[\d{1,3}:\d)/m],
  ['TEI', /^<.*(?:<(?:\w+:)?TEI|<teiCorpus|<l[ >])|^<(?:\w+:)?TEI/s],
  ['HTML', /^(?=<).*<(?:!doctype html|html|body)\b|^<(?:pre|div|p|h[1-6])[ >]/is],
  ['TEI', /^<\?xml/],
  ['JSON', /^[[\s]*\{\s*"[^"\n]*"\s*:|^\[[[\s]*"(?:[^"\\\n]|\\.)*(?:"\s*(?:,|\]\s*$)|$)/],
  ['ChordPro', /^\{(?:(?:title|t|artist|subtitle|st) ?:|start_of_\w+|so[cv]\})/im],
  ['Markdown', /^---[ \t]*\n[\w-]+:.*\n---/s],
  // A cell named "lyrics" near the top. Prose would have a space after its comma.
  ['table', /^(?:.*\n){0,5}(?:.*[,;\t|]"?lyrics"?[,;\t|\n]|"?lyrics"?[,;\t|]"?\w)/i],
];
const OPENING_CHARACTERS = 4000;

export const extensionOf = (name: string): string =>
  /\.(\w+)$/.exec(name.replace(/\.gz$/i, ''))?.[1].toLowerCase() ?? '';

/** Known by name, these need not be read, however large they are. */
export const isMedia = (name: string): boolean =>
  /^(?:gif|jpe?g|png|webp|ico|bmp|mp[34]|m4[av]|flac|wav|ogg|opus|aac|mkv|avi|mov|webm|woff2?|ttf)$/.test(
    extensionOf(name),
  );

export const isZip = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';

/** By the extension of the name, or else by how the text opens. */
export function formatOf(name: string, text: string, column?: string): Format {
  const [extension, opening] = [extensionOf(name), text.slice(0, OPENING_CHARACTERS).trimStart()];
  if (opening.startsWith('{\\rtf') || opening.startsWith('%PDF-')) {
    throw new FreestyleError('input', `${name} is an RTF or PDF file. Save it as docx or plain text.`);
  }
  const [format] =
    EXTENSIONS.find(([, pattern]) => pattern.test(extension)) ??
    OPENINGS.find(([, pattern]) => pattern.test(opening)) ??
    [];
  if (format) return format;
  if (/^(?:xml|tei)$/.test(extension)) return 'TEI';
  if (extension === 'lrc' && /^\[\d+:\d/m.test(text)) return 'LRC';
  const mayNameColumn = column && opening.toLowerCase().includes(column.toLowerCase());
  return name === displayName(STANDARD_INPUT) && (mayNameColumn || Number(column) > 0) ? 'table' : 'text';
}
