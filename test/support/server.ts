import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, beforeAll, expect } from 'vitest';
import { BIN, ROOT } from './cli.js';

/** Runs `freestyle serve` for one test file, which fails if the server complains or does not stop cleanly. */
export function runningServer(...args: string[]) {
  const server = { url: '', stop: async () => {} };
  beforeAll(async () => {
    const child = spawn(process.execPath, [BIN, 'serve', '--port', '0', '--threads', '1', ...args]);
    let complaints = '';
    child.stderr.on('data', (text) => {
      complaints += text;
    });
    const closed = once(child, 'close');
    const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), closed]);
    server.url = /http:\S+/.exec(line)?.[0] ?? expect.fail(complaints);
    server.stop = async () => {
      child.kill('SIGINT');
      expect([...(await closed), complaints]).toEqual([0, null, '']);
    };
  });
  afterAll(() => server.stop());
  return server;
}

const STARTER = join(ROOT, 'corpora/starter');

/** The first verses of one of the starter's files. */
export const lyrics = (name: string, verses = 12) =>
  `${readFileSync(join(STARTER, `${name}.txt`), 'utf8')
    .split('\n\n')
    .slice(0, verses)
    .join('\n\n')}\n`;

/** Enough to keep an induction busy for some seconds. */
export const allLyrics = () =>
  readdirSync(STARTER)
    .map((name) => readFileSync(join(STARTER, name), 'utf8'))
    .join('\n');
