// Timing shared by the benchmarks.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const FREESTYLE = [process.execPath, fileURLToPath(new URL('../dist/cli/main.js', import.meta.url))];

/** Runs a command under GNU time. Gives its output, wall and CPU seconds, and peak megabytes. */
export function timeCommand(command, options = {}) {
  const settings = { encoding: 'utf8', maxBuffer: 2 ** 30, ...options };
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync('/usr/bin/time', ['-f', '\n%U %S %M', ...command], settings);
  const wall = (performance.now() - start) / 1000;
  if (status !== 0) throw error ?? new Error(`${command.join(' ')} failed:\n${stderr}`);
  const [user, system, kilobytes] = stderr.trim().split('\n').at(-1).split(' ').map(Number);
  return { stdout, stderr, wall, cpu: user + system, megabytes: kilobytes / 1024 };
}

/** Times a function of this process, its worker threads included. */
export async function timeCall(work) {
  const [start, before] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return { result, wall: (performance.now() - start) / 1000, cpu: (user + system) / 1e6 };
}

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** Lends `work` a folder for scratch files, through a function that gives a path in it. */
export async function withScratch(work) {
  const folder = mkdtempSync(join(tmpdir(), 'freestyle-bench-'));
  try {
    return await work((name) => join(folder, name));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The first column of a file of challenges. */
export const readChallenges = (path) =>
  readFileSync(path, 'utf8')
    .trimEnd()
    .split('\n')
    .map((row) => row.split('\t')[0]);

/** Gives the path back. */
export function writeLines(path, lines) {
  writeFileSync(path, lines.map((line) => `${line}\n`).join(''));
  return path;
}
