// The container of grammars and other stored models. docs/grammar-format.md describes it.
import type { ArrayKind, TypedArray } from './arrays.js';
import { FreestyleError } from './errors.js';

export interface ArchiveFormat {
  /** Eight ASCII characters. */
  readonly magic: string;
  readonly version: number;
  /** What messages call such a file. */
  readonly noun: string;
  /** The command that makes one. */
  readonly maker: string;
}

// The header's 32-bit fields, after the two that the magic string fills. The checksum covers all that follows it.
const VERSION = 2;
const CHECKSUM = 3;
const FILE_BLOCKS = 4;
const INDEX_BYTES = 5;
const BLOCK = 16;
const HEADER_BYTES = 2 * BLOCK;

const KINDS: Record<string, ArrayKind<TypedArray>> = {
  Uint8Array,
  Int8Array,
  Uint16Array,
  Int16Array,
  Int32Array,
  Float32Array,
  Float64Array,
};

const padded = (bytes: number): number => Math.ceil(bytes / BLOCK) * BLOCK;

/** Each step is one-to-one, so a change within one word always shows. Four lanes keep the multiplier busy. */
function checksum(words: Int32Array): number {
  const step = (sum: number, word: number): number => Math.imul(((sum << 13) | (sum >>> 19)) ^ word, 0x9e3779b1);
  let [a, b, c, d] = [words[VERSION], 2, 3, 4];
  for (let at = FILE_BLOCKS; at < words.length; at += 4) {
    a = step(a, words[at]);
    b = step(b, words[at + 1]);
    c = step(c, words[at + 2]);
    d = step(d, words[at + 3]);
  }
  return step(step(step(a, b), c), d);
}

export const hasMagic = (bytes: Uint8Array, { magic }: Pick<ArchiveFormat, 'magic'>): boolean =>
  String.fromCharCode(...bytes.subarray(0, magic.length)) === magic;

/** `content` is JSON in which typed arrays may stand anywhere. */
export function packArchive(format: ArchiveFormat, content: object): Uint8Array<ArrayBuffer> {
  const arrays = new Map<number, TypedArray>();
  let dataBytes = 0;
  const json = JSON.stringify(content, (_, value) => {
    if (!ArrayBuffer.isView(value)) return value;
    const [array, offset] = [value as TypedArray, dataBytes];
    arrays.set(offset, array);
    dataBytes += padded(array.byteLength);
    return { $array: array.constructor.name, offset, length: array.length };
  });
  const index = new TextEncoder().encode(json);
  const dataStart = HEADER_BYTES + padded(index.length);
  const bytes = new Uint8Array(dataStart + dataBytes);
  bytes.set(new TextEncoder().encode(format.magic));
  bytes.set(index, HEADER_BYTES);
  for (const [offset, array] of arrays) {
    bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), dataStart + offset);
  }
  const words = new Int32Array(bytes.buffer);
  words[VERSION] = format.version;
  words[FILE_BLOCKS] = bytes.length / BLOCK;
  words[INDEX_BYTES] = index.length;
  words[CHECKSUM] = checksum(words);
  return bytes;
}

/** The arrays of the result are views of `file`. `name` stands for it in messages. */
export function unpackArchive<Content>(format: ArchiveFormat, file: Uint8Array, name: string): Content {
  const { noun, maker } = format;
  const refuse = (cause: string): FreestyleError => new FreestyleError('format', `${name} ${cause}`);
  const remake = `Copy it again, or make a new one with "${maker}".`;
  if (!hasMagic(file, format)) throw refuse(`is not a Freestyle ${noun}. Make one with "${maker}".`);
  if (file.length < HEADER_BYTES) throw refuse(`is cut short. ${remake}`);

  const bytes = file.byteOffset % BLOCK === 0 ? file : new Uint8Array(file);
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, Math.floor(bytes.length / 4));
  if (words[VERSION] > format.version) {
    throw refuse(
      `has format version ${words[VERSION]}, and this release reads up to ${format.version}. Upgrade Freestyle.`,
    );
  }
  const fullLength = words[FILE_BLOCKS] * BLOCK;
  if (bytes.length < fullLength) throw refuse(`is cut short, at ${bytes.length} of ${fullLength} bytes. ${remake}`);
  if (bytes.length > fullLength || checksum(words) !== words[CHECKSUM]) {
    throw refuse(`is damaged: its checksum does not match. ${remake}`);
  }

  const index = new TextDecoder().decode(bytes.slice(HEADER_BYTES, HEADER_BYTES + words[INDEX_BYTES]));
  const dataStart = bytes.byteOffset + HEADER_BYTES + padded(words[INDEX_BYTES]);
  return JSON.parse(index, (_, value) =>
    value?.$array ? new KINDS[value.$array](bytes.buffer, dataStart + value.offset, value.length) : value,
  );
}
