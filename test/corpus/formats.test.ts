import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FreestyleError } from '../../src/core/errors.js';
import { readCorpus } from '../../src/corpus/read.js';
import { A, B, bytesOf, C, D, docxOf, paragraph, run, TEXT, VERSES, versesIn } from '../support/song.js';
import { SAMPLES } from './samples.js';

test.each(Object.keys(SAMPLES))('%s reads as the clean song', async (name) => {
  expect(await versesIn(name, SAMPLES[name])).toEqual(VERSES);
});

test.each([
  'page.html',
  'artist.json',
  'songs.jsonl',
  'pipes.csv',
  'translated.lrc',
  'cues.vtt',
  'song.cho',
  'poem.xml',
  'breaks.docx',
])('%s is known without its name', async (name) => expect(await versesIn('upload', SAMPLES[name])).toEqual(VERSES));

test('a line with several times is sung at each', async () => {
  expect(await versesIn('a.lrc', `[00:01.00][00:07.00]${A}\n[00:04.00]${B}`)).toEqual([[A, B, A]]);
});

test('rolling captions give each line once', async () => {
  const cue = (second, text) => `00:0${second}.000 --> 00:0${second + 1}.000\n${text}\n\n`;
  const text = `WEBVTT\n\n${cue(1, 'one<00:01.500><c> boat</c>')}${cue(2, 'one boat\ntwo<00:02.500><c> oars</c>')}`;
  expect(await versesIn('a.vtt', text)).toEqual([['one boat', 'two oars']]);
});

test('masked words in Markdown are not emphasis', async () => {
  expect(await versesIn('a.md', 'f**k this s**t, un**believ**able')).toEqual([['f**k this s**t, unbelievable']]);
});

test('artists and titles are kept', async () => {
  const about = async (name, text) => (await readCorpus([{ name, text }])).map(({ artist, title }) => [artist, title]);
  expect(await about('a.csv', `Artist,Title,Lyrics\nAna,Ferry,"${TEXT}"`)).toEqual([['Ana', 'Ferry']]);
  expect(await about('a.json', JSON.stringify({ name: 'Ana', songs: [{ title: 'Ferry', lyrics: TEXT }] }))).toEqual([
    ['Ana', 'Ferry'],
  ]);
  expect(await about('a.txt', `Artist: Ana\nSong: Ferry\n${A}\nArtist: Bo\n${C}`)).toEqual([
    ['Ana', 'Ferry'],
    ['Bo', undefined],
  ]);
});

test('--column picks by name or number, and a wrong one lists the columns', async () => {
  const table = `first,second\n"${A}\n${B}","${C}\n${D}"\n`;
  expect(await versesIn('a.csv', table, { column: 'Second' })).toEqual([[C, D]]);
  expect(await versesIn('a.csv', table, { column: '2' })).toEqual([[C, D]]);
  expect(await versesIn('a.json', JSON.stringify([{ lyrics: A, mine: C }]), { column: 'mine' })).toEqual([[C]]);
  await expect(versesIn('a.csv', table, { column: 'third' })).rejects.toThrow('from: "first", "second"');
});

test('a page of links has no lyrics', async () => {
  const rows = ['One', 'Two', 'Three'].map(
    (name) => `<tr><td>Track</td><td><a href="${name}">${name}</a></td><td><a href="b">Buy</a></td></tr>`,
  );
  await expect(versesIn('a.html', `<table>${rows.join('')}</table>`)).rejects.toThrow('no lyrics');
});

const SPLINTERS = [
  '"',
  '\n',
  '<',
  '>',
  '</',
  '[',
  ']',
  '{',
  '}',
  '(',
  ')',
  '*',
  '`',
  '\\',
  '&',
  ',',
  '\t',
  '\0',
  '<br>',
  '</p>',
  '-->',
];
const damage = fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom('', ...SPLINTERS)), {
  minLength: 1,
  maxLength: 8,
});

const DOCX_BODY = paragraph(`<w:hyperlink>${run(A, '<w:b/>')}</w:hyperlink><w:r><w:br/><w:t>${B}</w:t></w:r>`);

test.each([...Object.keys(SAMPLES), 'body'])('a damaged %s gives clean lines or a clear error', async (name) => {
  await fc.assert(
    fc.asyncProperty(damage, async (edits) => {
      let bytes = [...bytesOf(SAMPLES[name] ?? DOCX_BODY)];
      for (const [at, cut, added] of edits) bytes = bytes.toSpliced(at % bytes.length, cut, ...bytesOf(added));
      const file = name === 'body' ? docxOf(Buffer.from(bytes).toString()) : Uint8Array.from(bytes);
      const outcome = await versesIn(name, file).catch((error) => error);
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(FreestyleError);
      else for (const line of outcome.flat()) expect(line).toMatch(/^\S(?:\P{Cc}*\S)?$/u);
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 20) },
  );
});
