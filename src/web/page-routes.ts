import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';

const built = (name: string): URL => new URL(`../../dist/page/${name}`, import.meta.url);
const font = (family: string, variant: string): string =>
  createRequire(import.meta.url).resolve(`@fontsource-variable/${family}/files/${family}-${variant}-normal.woff2`);

/** Serves a fixed list of files, so no request ever names a path. */
export function pageRoutes(): Hono {
  const files = {
    '/': built('index.html'),
    '/main.js': built('main.js'),
    '/main.css': built('main.css'),
    '/icon.svg': built('icon.svg'),
    '/fonts/verse.woff2': font('fraunces', 'latin-opsz'),
    '/fonts/verse-extended.woff2': font('fraunces', 'latin-ext-opsz'),
    '/fonts/label.woff2': font('bricolage-grotesque', 'latin-standard'),
  };
  const routes = new Hono();
  for (const [path, file] of Object.entries(files)) {
    const headers = { 'content-type': getMimeType(String(file)) ?? '' };
    routes.get(path, async (context) => context.body(new Uint8Array(await readFile(file)), 200, headers));
  }
  return routes;
}
