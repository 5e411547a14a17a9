// Reading speed: node bench/corpus.mjs --text FILE [--mixed FOLDER]... [--copies 10] [--runs 3]
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { quantile, timeCommand } from './measure.mjs';

const { values } = parseArgs({
  options: {
    text: { type: 'string' },
    mixed: { type: 'string', multiple: true, default: [] },
    copies: { type: 'string', default: '10' },
    runs: { type: 'string', default: '3' },
  },
});
if (!values.text) throw new Error('Give a large plain text file with --text.');

const READ_ONCE = `
  const start = performance.now();
  const { readCorpus } = await import(${JSON.stringify(new URL('../dist/corpus/read.js', import.meta.url))});
  await readCorpus([process.argv[1]]);
  console.log((performance.now() - start) / 1000);`;

const bytesOf = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path).reduce((sum, name) => sum + bytesOf(join(path, name)), 0)
    : statSync(path).size;

/** Each run is a new process, so the time includes loading the readers. */
function report(label, path, runs) {
  const results = Array.from({ length: runs }, () =>
    timeCommand([process.execPath, '--input-type=module', '-e', READ_ONCE, path]),
  );
  const median = (pick) => quantile(results.map(pick), 0.5);
  const [megabytes, seconds] = [bytesOf(path) / 1e6, median(({ stdout }) => Number(stdout))];
  console.log(
    `${label}: ${megabytes.toFixed(1)} MB in ${seconds.toFixed(2)} s, ${(megabytes / seconds).toFixed(1)} MB/s;`,
    `process: ${median(({ cpu }) => cpu).toFixed(2)} CPU s, ${median((run) => run.megabytes).toFixed(0)} MB peak`,
  );
}

report('plain text', values.text, Number(values.runs));
for (const folder of values.mixed) report(folder, folder, Number(values.runs));
if (Number(values.copies) > 1) {
  const folder = mkdtempSync(join(tmpdir(), 'freestyle-'));
  writeFileSync(join(folder, 'large.txt'), Buffer.concat(Array(Number(values.copies)).fill(readFileSync(values.text))));
  report(`plain text, ${values.copies} times in one file`, join(folder, 'large.txt'), 1);
  rmSync(folder, { recursive: true });
}
