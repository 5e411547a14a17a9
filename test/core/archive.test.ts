import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packArchive, unpackArchive } from '../../src/core/archive.js';

const format = { magic: 'TESTFILE', version: 1, noun: 'sample', maker: 'make sample' };
const content = {
  name: 'café',
  empty: new Int32Array(0),
  nested: [{ bytes: Uint8Array.of(1, 2, 3), reals: Float64Array.of(0.5, -2) }],
};
const bytes = packArchive(format, content);
const open = (file: Uint8Array) => unpackArchive<typeof content>(format, file, 'a.bin');

test('content comes back as views of the file', () => {
  expect(open(bytes)).toEqual(content);
  expect(open(bytes).nested[0].reals.buffer).toBe(bytes.buffer);
});

test('a file at an odd address opens too', () => {
  expect(open(Uint8Array.of(0, ...bytes).subarray(1))).toEqual(content);
});

test('every changed byte and every cut is refused', () => {
  fc.assert(
    fc.property(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }), (at, flip) => {
      const refusal = expect.objectContaining({ code: 'format' });
      expect(() => open(bytes.with(at, bytes[at] ^ flip))).toThrow(refusal);
      expect(() => open(bytes.subarray(0, at))).toThrow(refusal);
    }),
    { numRuns: 2000 },
  );
});

test('the message names the cause', () => {
  expect(() => open(new TextEncoder().encode('some lyrics'))).toThrow('a.bin is not a Freestyle sample');
  expect(() => open(bytes.subarray(0, 48))).toThrow('is cut short');
  expect(() => open(bytes.with(-1, 7))).toThrow('is damaged');
  expect(() => open(packArchive({ ...format, version: 2 }, content))).toThrow('Upgrade Freestyle');
});
