import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText } from '../../src/corpus/text-file.js';
import { A, TEXT } from '../support/song.js';

const PLAIN = `${A}\n`.repeat(25_000);

test.each(['utf-8', 'windows-1252', 'utf-16le'])(
  'in long %s text, accents may come first or last',
  async (encoding) => {
    for (const text of [PLAIN + TEXT, TEXT + PLAIN + TEXT]) {
      expect((await decodeText(iconv.encode(text, encoding), 'a.txt')) === text).toBe(true);
    }
  },
);

test('UTF-8 is known wherever the detector stops within a character', async () => {
  for (const shift of ['', ' ', '  ']) {
    const text = shift + '夜の船\n'.repeat(120_000);
    expect((await decodeText(Buffer.from(text), 'a.txt')) === text).toBe(true);
  }
});
