import { isAscii } from 'node:buffer';
import { statSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { FreestyleError } from '../core/errors.js';
import { displayName, readBytes, reading, STANDARD_INPUT } from '../core/files.js';
import { checkSize, MOST_FILE_BYTES } from './limits.js';

const ENCODINGS = 'ascii utf-8 utf-16 utf-16le utf-16be windows-1252 windows-1251 shift_jis gb18030'.split(' ');

const BLOCK_BYTES = 2 ** 16;
const DETECTED_BYTES = 2 ** 20;

/** Deflate never packs tighter than this. */
const BEST_RATIO = 1032;

function gunzip(bytes: Uint8Array, name: string): Uint8Array {
  // The last four bytes state the unpacked size, so a bomb is refused before any work. In a cut file they are noise.
  const stated = new DataView(bytes.buffer, bytes.byteOffset).getUint32(bytes.length - 4, true);
  if (stated < BEST_RATIO * bytes.length) checkSize(stated, `${name} is cut short, or it`);
  try {
    return gunzipSync(bytes, { maxOutputLength: MOST_FILE_BYTES });
  } catch (error) {
    if (error instanceof RangeError) checkSize(Infinity, name);
    throw new FreestyleError('input', `${name} is a damaged gzip file: ${(error as Error).message}. Copy it again.`);
  }
}

/** The bytes themselves, or what they hold if they are gzipped. `name` stands for them in messages. */
export function unpack(bytes: Uint8Array, name: string): Uint8Array {
  checkSize(bytes.length, name);
  return bytes.length >= 4 && bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzip(bytes, name) : bytes;
}

/** The bytes of a file or of standard input, within the limit on size. */
export async function readFile(path: string): Promise<Uint8Array> {
  if (path === STANDARD_INPUT) return buffer(process.stdin);
  checkSize(reading(path, () => statSync(path)).size, path);
  return readBytes(path);
}

export const binaryFile = (name: string): FreestyleError =>
  new FreestyleError('input', `${name} is a binary file, not text.`);

/** The detector is slow and learns nothing from ASCII, so it starts at the first block that holds anything else. */
function tellingPart(bytes: Uint8Array): Uint8Array {
  let at = 0;
  while (at + 2 * BLOCK_BYTES < bytes.length && isAscii(bytes.subarray(at, at + BLOCK_BYTES))) at += BLOCK_BYTES;
  return bytes.subarray(at);
}

/** Unpacked bytes as text with its own line ends, and the encoding that it came in. */
export async function decodeBytes(bytes: Uint8Array, name: string): Promise<{ text: string; encoding: string }> {
  const [{ chardet }, { default: iconv }] = await Promise.all([import('jschardet'), import('iconv-lite')]);
  const found = chardet.detect(tellingPart(bytes), { includeEncodings: ENCODINGS, maxBytes: DETECTED_BYTES });
  if (!found.encoding) throw binaryFile(name);
  // The detector's "UTF-16" is either byte order, and the decoder's is little-endian.
  const encoding = found.encoding === 'UTF-16' && bytes[0] === 0xfe ? 'utf-16be' : found.encoding;
  return { text: iconv.decode(bytes, encoding), encoding };
}

export const withPlainLineEnds = (text: string): string => text.replace(/\r(?:\r?\n)?/g, '\n');

/** Does for bytes in memory what `readText` does for a file. */
export const decodeText = async (bytes: Uint8Array, name: string): Promise<string> =>
  withPlainLineEnds((await decodeBytes(unpack(bytes, name), name)).text);

/** The text of a file, gzipped or not, with "\n" for every line end. Every command reads text through this. */
export const readText = async (path: string): Promise<string> => decodeText(await readFile(path), displayName(path));

/** Every line of a text, blank ones too. */
function splitLines(text: string): string[] {
  const lines = text.split('\n');
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

/** Every line of a file, blank ones too. */
export const readLines = async (path: string): Promise<string[]> => splitLines(await readText(path));
