// A line is a word and its values. word2vec's text format starts with the numbers of words and dimensions; GloVe's does not.
import { FreestyleError } from '../core/errors.js';
import { foldWord } from '../text/words.js';
import type { Vectors } from './vectors.js';

const HEADER = /^(\d+)[ \t]+(\d+)$/;
// Only these two part fields: a word may hold other white space.
const FIELD_BREAK = /[ \t]+/;
const EDGES = /^[ \t\ufeff]+|[ \t\r]+$/g;
const DECIMALS = 6;

const isNumber = (field: string): boolean => Number.isFinite(Math.fround(Number(field)));

/** `name` stands for the file in messages. With `wanted`, a set of folded words, all others are passed over unread. */
export function parseVectors(text: string, name: string, wanted?: ReadonlySet<string>): Vectors {
  const lines = text.split('\n');
  const filled = [...lines.keys()].filter((at) => /\S/.test(lines[at]));
  const trimmed = (at: number): string => lines[at].replace(EDGES, '');
  const refuse = (at: number, cause: string): FreestyleError =>
    new FreestyleError(
      'input',
      `${name}, line ${at + 1}: ${cause}. Give vectors in word2vec's or GloVe's text format.`,
    );

  const header = filled.length > 0 ? HEADER.exec(trimmed(filled[0])) : null;
  if (header) filled.shift();
  if (filled.length === 0)
    throw new FreestyleError('input', `${name} holds no vectors. Make some with "freestyle embed".`);
  const dimensions = header ? Number(header[2]) : trimmed(filled[0]).split(FIELD_BREAK).length - 1;
  if (dimensions === 0) throw refuse(filled[0], 'the word has no values');

  const words: string[] = [];
  const rows: Float32Array[] = [];
  for (const at of filled) {
    // The first line is always read, so that a file of another kind is refused.
    const isWanted = !wanted || wanted.has(foldWord(/[^ \t\ufeff]+/.exec(lines[at])?.[0] ?? ''));
    if (!isWanted && at !== filled[0]) continue;
    const fields = trimmed(at).split(FIELD_BREAK);
    // Some published files have a few words with spaces in them, such as ". . .".
    const first = fields.length - dimensions;
    if (first < 1 || (first > 1 && isNumber(fields[first - 1]))) {
      throw refuse(at, `expected ${dimensions} values after the word, and found ${fields.length - 1}`);
    }
    const row = new Float32Array(dimensions);
    for (let column = 0; column < dimensions; column++) {
      row[column] = Number(fields[first + column]);
      if (!Number.isFinite(row[column]))
        throw refuse(at, `${JSON.stringify(fields[first + column].slice(0, 20))} is not a number`);
    }
    if (!isWanted) continue;
    words.push(fields.slice(0, first).join(' ').normalize('NFC'));
    rows.push(row);
  }
  if (header && Number(header[1]) !== filled.length) {
    const cause = `${name} announces ${header[1]} words and holds ${filled.length}.`;
    throw new FreestyleError(
      'input',
      `${cause} Copy it again or, if it was changed on purpose, delete its first line.`,
    );
  }
  const values = new Float32Array(rows.length * dimensions);
  for (let row = 0; row < rows.length; row++) values.set(rows[row], row * dimensions);
  return { dimensions, words, values };
}

/** Writes a space and a number with fixed decimals, several times faster than `toFixed`. Gives the place after it. */
function writeValue(bytes: Uint8Array, from: number, value: number): number {
  let [at, digits] = [from, Math.round(Math.abs(value) * 10 ** DECIMALS)];
  bytes[at++] = 0x20;
  if (value < 0) bytes[at++] = 0x2d;
  let point = at + 1;
  for (let limit = 10 ** (DECIMALS + 1); digits >= limit; limit *= 10) point++;
  bytes[point] = 0x2e;
  for (let place = point + DECIMALS; place >= at; place--) {
    if (place === point) continue;
    const rest = Math.floor(digits / 10);
    bytes[place] = 0x30 + digits - 10 * rest;
    digits = rest;
  }
  return point + DECIMALS + 1;
}

/** The word2vec text format, as UTF-8. */
export function formatVectors({ dimensions, words, values }: Vectors): Uint8Array {
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const valueBytes = ` -${largest.toFixed(DECIMALS + 1)}`.length;
  const header = `${words.length} ${dimensions}\n`;
  const bytes = new Uint8Array(
    words.reduce((sum, word) => sum + 3 * word.length + 1, header.length) + values.length * valueBytes,
  );
  const encoder = new TextEncoder();
  let at = encoder.encodeInto(header, bytes).written;
  words.forEach((word, row) => {
    at += encoder.encodeInto(word, bytes.subarray(at)).written;
    for (let column = 0; column < dimensions; column++) at = writeValue(bytes, at, values[row * dimensions + column]);
    bytes[at++] = 0x0a;
  });
  return bytes.subarray(0, at);
}
