import { once } from 'node:events';
import { styleText } from 'node:util';
import type { MultiBar, SingleBar } from 'cli-progress';
import type { Job } from '../core/job.js';

type Style = Parameters<typeof styleText>[0];

const CHUNK_CHARACTERS = 65536;

/** Colours text if standard output is a terminal that wants colour. */
export const paint = (style: Style, text: string): string =>
  process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;

export const note = (message: string): void => console.error(message);

/** Writes lines to standard output in large pieces, and no faster than they are read. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  let chunk = '';
  for (const line of lines) {
    chunk += `${line}\n`;
    if (chunk.length < CHUNK_CHARACTERS) continue;
    if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
    chunk = '';
  }
  process.stdout.write(chunk);
}

async function progressBars(): Promise<MultiBar> {
  const { MultiBar, Presets } = await import('cli-progress');
  // Line wrapping stays on, since Ctrl-C would leave it off.
  const options = { format: '{stage} {bar} {percentage}%', barsize: 30, linewrap: true, clearOnComplete: true };
  return new MultiBar(options, Presets.shades_classic);
}

/** Runs long work with its notes on standard error, and a bar for each stage if that is a terminal. */
export async function withProgress<Result>(
  threads: number | undefined,
  work: (job: Job) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return work({ threads, onNote: note });
  const display = await progressBars();
  const bars = new Map<string, SingleBar>();
  try {
    return await work({
      threads,
      onNote: (message) => {
        display.log(`${message}\n`);
        display.update();
      },
      onProgress: ({ stage, done, total }) => {
        const bar = bars.get(stage) ?? display.create(1, 0, { stage: stage.padEnd(24) });
        bars.set(stage, bar);
        bar.update(done / total);
      },
    });
  } finally {
    display.stop();
  }
}
