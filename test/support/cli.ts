import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = join(ROOT, 'dist/cli/main.js');

/** Runs the built command line. */
export const freestyle = (args: string[], input: string | Uint8Array = '') =>
  spawnSync(process.execPath, [BIN, ...args], { input, encoding: 'utf8', maxBuffer: 2 ** 28 });

/** A folder that lasts for one test file. The function gives a path in it, and writes any content there. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'freestyle-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (name: string, content?: string | Uint8Array) => {
    if (content !== undefined) writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
}
