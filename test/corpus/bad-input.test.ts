import { mkdirSync, symlinkSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readCorpus } from '../../src/corpus/read.js';
import { freestyle, scratchFolder } from '../support/cli.js';
import { A, TEXT, versesIn } from '../support/song.js';

const path = scratchFolder();
const BINARY = Uint8Array.from({ length: 600 }, (_, at) => (at * at) % 251);

mkdirSync(path('songs'));
path('songs/a.txt', `[Verse]\n${TEXT}`);
path('songs/b.csv', `title,lyrics\nOne,"never closed\nTwo,"${TEXT}"\n`);
path('songs/c.dat', BINARY);
path('songs/.hidden', 'not a lyric');
path('songs/README.md', 'These are my songs');
symlinkSync(path('songs'), path('songs/loop'));

test('corpus prints verses, and says what it read and dropped', () => {
  const { stdout, stderr, status } = freestyle(['corpus', path('songs')]);
  expect([stdout, status]).toEqual([TEXT, 0]);
  for (const part of [
    'a.txt (text): 1 song',
    'b.csv, row 2:',
    'c.dat is a binary',
    'section headers: 1',
    'duplicate songs: 1',
  ]) {
    expect(stderr).toContain(part);
  }
});

test('other callers hear only of what was skipped', async () => {
  const notes = [];
  await readCorpus([path('songs')], { onNote: (note) => notes.push(note) });
  expect(notes.map((note) => note.slice(0, 7))).toEqual(['Skipped', 'Skipped', 'Skipped']);
});

test('standard input is read, and an empty one is an error', () => {
  expect(freestyle(['corpus'], gzipSync(TEXT)).stdout).toBe(TEXT);
  const { stderr, status } = freestyle(['corpus'], '[Instrumental]');
  expect([status, stderr.trim().split('\n').at(-1)]).toEqual([
    1,
    expect.stringContaining('no lyrics in standard input'),
  ]);
});

test('a missing path is an error even beside a good one', async () => {
  await expect(readCorpus([path('songs'), path('nowhere')])).rejects.toThrow(/Cannot read .*nowhere/);
});

test.each(['",', '(', '[a](', '*a ', '<a ', '- ', '1 '])('a long line of %j causes no hang', async (unit) => {
  for (const name of ['a.txt', 'a.md', 'a.html', 'a.cho']) {
    expect((await versesIn(name, `${A}\n\n${unit.repeat(4000)}`)).flat()).toContain(A);
  }
});

const bomb = gzipSync(Buffer.alloc(600_000), { level: 0 });
bomb.writeUInt32LE(500_000_000, bomb.length - 4);

test.each([
  ['a.dat', BINARY, 'input', 'binary'],
  ['a.txt.gz', gzipSync(TEXT).subarray(0, 40), 'input', 'damaged gzip'],
  ['a.json', '{\n"lyrics": oops}', 'input', 'not valid JSON'],
  ['a.docx', 'PK\x03\x04 cut', 'input', 'damaged'],
  ['a.rtf', '{\\rtf1 hello}', 'input', 'RTF'],
  ['bomb.gz', bomb, 'limit', '400 MB'],
  ['a.txt', `${A}\n${'la '.repeat(7000)}`, 'limit', 'line 2'],
  ['a.html', '<div>'.repeat(100_000), 'limit', 'nested'],
  ['deep.json', `${'['.repeat(100_000)}${']'.repeat(100_000)}`, 'limit', 'nested'],
])('%s is refused', async (name, content, code, cause) => {
  await expect(versesIn(name, content)).rejects.toMatchObject({ code, message: expect.stringContaining(cause) });
});
