import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/cli.js';

const SOURCE = join(ROOT, 'src');

/** The rows of the table in docs/architecture.md, so that the page and the code cannot part ways. */
const LAYERS = [...readFileSync(join(ROOT, 'docs/architecture.md'), 'utf8').matchAll(/^\| (\d+) +\| `([\w.]+)`/gm)];
const layerOf = new Map(LAYERS.map(([, layer, name]) => [name.replace(/\.ts$/, ''), Number(layer)]));
const partOf = (path: string) =>
  relative(SOURCE, path)
    .split(sep)[0]
    .replace(/\.[jt]s$/, '');

const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => join(SOURCE, name));

test('every part of the source has a layer', () => {
  expect([...new Set(files.map(partOf))].sort()).toEqual([...layerOf.keys()].sort());
});

test('a part imports only from lower layers', () => {
  const upward = files.flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g)]
      .map(([, path]) => partOf(join(dirname(file), path)))
      .filter((part) => part !== partOf(file) && !(layerOf.get(part) < layerOf.get(partOf(file))))
      .map((part) => `${relative(SOURCE, file)} imports ${part}`),
  );
  expect(upward).toEqual([]);
});
