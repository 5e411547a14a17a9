import { mkdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { type LabelOptions, readExamples } from '../../src/classify/examples.js';
import { searchSettings } from '../../src/classify/search.js';
import { holdOut } from '../../src/classify/split.js';
import { FreestyleError } from '../../src/core/errors.js';
import { seededRandom } from '../../src/core/random.js';
import { type EmbeddingSettings, embeddingSettings } from '../../src/embed/settings.js';
import { scratchFolder } from '../support/cli.js';

const file = scratchFolder();
const read = async (paths: string[], options?: LabelOptions) =>
  (await readExamples(paths, options)).map(({ label, verse }) => `${label}: ${verse.join(' / ')}`);
const EXPECTED = ['glad: the sun is up / the kettle sings', 'sad: the rain came in'];
const GLAD = '"the sun is up\nthe kettle sings"';

test.each([
  [`label,text\nglad,${GLAD}\nsad,the rain came in\n`, {}],
  [`My songs\n\nLyrics;Feeling\n${GLAD};glad\nthe rain came in; sad \nno label here;\n`, {}],
  [`title,mood,lyrics\nA,glad,${GLAD}\nB,GLAD.,${GLAD}\nC,sad,[Chorus]\\nthe rain came in\n`, {}],
  [`artist,mood,lyrics\nA,glad,${GLAD}\nB,sad,the rain came in\n`, { labelColumn: 'Mood' }],
  [`glad,${GLAD}\nsad,the rain came in\n`, { labelColumn: '1', column: '2' }],
])('reads the table %j', async (text, options) => {
  expect(await read([file('table.csv', text)], options)).toEqual(EXPECTED);
});

test.each([
  ['artist,mood,lyrics\nA,sad,the rain came in\n', /holds the labels. Give --label-column .* "artist", "mood"/],
  ['glad,the sun is up\nsad,the rain came in\n', /holds the lyrics. Give --column/],
  ['the sun is up\nthe kettle sings\n', /no table of lyrics and labels/],
])('refuses the table %j', async (text, message) => {
  await expect(read([file('table.csv', text)])).rejects.toThrow(message);
});

test('folders are labels, given one by one or by their parent', async () => {
  for (const folder of ['glad/album', 'sad', '.git']) mkdirSync(file(`moods/${folder}`), { recursive: true });
  file('moods/glad/album/a.txt', 'the sun is up\nthe kettle sings\n');
  file('moods/sad/b.txt', 'the rain came in\n');
  file('moods/.git/c.txt', 'not a song\n');
  expect(await read([file('moods')])).toEqual(EXPECTED);
  expect(await read([file('moods/glad/'), file('moods/sad')])).toEqual(EXPECTED);
  await expect(read([file('moods/sad')])).rejects.toThrow(/no folders of lyrics/);
});

test('a fifth of each label is held out, by song where there are enough', () => {
  const make = (label: string, songs: number, verses: number) =>
    Array.from({ length: songs * verses }, (_, at) => ({ label, verse: [String(at)], song: `${label}${at % songs}` }));
  const { training, heldOut } = holdOut(
    [...make('a', 10, 3), ...make('b', 1, 10), ...make('c', 1, 1)],
    seededRandom(1),
  );
  expect(heldOut.map(({ label }) => label).join('')).toBe('aaaaaabb');
  expect(
    training
      .filter(({ song }) => heldOut.some((other) => other.song === song))
      .map(({ label }) => label)
      .join(''),
  ).toBe('bbbbbbbb');
});

test('a search combines gains, keeps fixed settings and survives divergence', async () => {
  const score = async ({ window, learningRate, dimensions, minCount }: EmbeddingSettings) => {
    if (learningRate > 0.1) throw new FreestyleError('option', 'diverged');
    return (
      0.5 + Number(window === 15) / 10 + Number(window === 15 && dimensions === 50) / 10 + Number(minCount === 4) / 10
    );
  };
  const start = embeddingSettings({ epochs: 9 }, 0);
  const { best, attempts } = await searchSettings({ start, fixed: { minCount: 2 }, score });
  expect(best).toEqual({ ...start, window: 15, dimensions: 50, epochs: 3 });
  expect(attempts.filter((attempt) => attempt.score === 0)).toHaveLength(1);
});
