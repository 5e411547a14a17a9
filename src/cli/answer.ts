import { gzipSync } from 'node:zlib';
import type { Command } from 'commander';
import { FreestyleError } from '../core/errors.js';
import { checkOutput, displayName, writeOutput } from '../core/files.js';
import { type Pool, withPool } from '../core/pool.js';
import { readFile } from '../corpus/text-file.js';
import { type AnswerOptions, answerDocument, type RespondToAll } from '../document/answer.js';
import { answerAll } from '../grammar/batch.js';
import { addMarkupOptions } from './markup-options.js';
import { threadsOption } from './options.js';
import { addRespondOptions, openResponder, type RespondFlags } from './respond-options.js';
import { withProgress } from './terminal.js';

interface Flags extends RespondFlags, AnswerOptions {
  readonly output: string;
  readonly threads?: number;
}

/** A refused line stays as it is and fails the run, but costs no other line. */
async function responder(pool: Pool, flags: Flags): Promise<RespondToAll> {
  const { grammar, controls } = await openResponder(flags);
  return async (challenges) => {
    const answers = await answerAll(
      pool,
      grammar,
      challenges.map((challenge) => ({ ...controls, challenge })),
    );
    const isAllRefused = answers.every(({ refusal }) => refusal);
    return answers.map(({ responses, refusal }, at) => {
      if (!refusal) return responses[0];
      if (isAllRefused) throw new FreestyleError(refusal.code, refusal.message);
      pool.job.onNote?.(`freestyle: "${challenges[at]}" stays as it is: ${refusal.message}`);
      process.exitCode = 1;
      return { text: '', links: [] };
    });
  };
}

async function run(path: string, flags: Flags): Promise<void> {
  const { output, grammar, block = [], threads } = flags;
  const file = { name: displayName(path), bytes: await readFile(path) };
  checkOutput(output, { inputs: [path, ...block, ...(grammar ? [grammar] : [])] });
  const answered = await withProgress(threads, (job) =>
    withPool(job, async (pool) => answerDocument(file, await responder(pool, flags), { ...flags, onNote: job.onNote })),
  );
  await writeOutput(output, output.endsWith('.gz') ? gzipSync(answered) : answered);
}

export function define(command: Command): void {
  command
    .argument('<file>', 'an HTML, Markdown, docx, LRC, SRT, VTT or plain text file')
    .requiredOption('-o, --output <file>', 'where to write the answered document, in the same format')
    .option('--interleave', 'keep each line, and put its response under it');
  addRespondOptions(addMarkupOptions(command)).addOption(threadsOption()).action(run);
}
