import { basename } from 'node:path';
import type { Command } from 'commander';
import { checkOutput, writeOutput } from '../core/files.js';
import { withPool } from '../core/pool.js';
import { readChallenges } from '../evaluate/challenges.js';
import { evaluateRuns, evaluationJson, type NamedGrammar } from '../evaluate/evaluate.js';
import { REPORT_FORMAT, reportHtml } from '../evaluate/report.js';
import { type Run, referenceRuns, runGrammar } from '../evaluate/run.js';
import { evaluationLines } from '../evaluate/tables.js';
import { loadGrammar } from '../grammar/files.js';
import { addSystemOptions, openSystems, STARTER_NAME, type SystemFlags, systemPaths } from './system-options.js';
import { note, printLines, withProgress } from './terminal.js';

interface Flags extends SystemFlags {
  readonly judge?: string;
  readonly json?: boolean;
  readonly report?: string;
}

/** The default preset knows rhyme best. */
async function chooseJudge(path: string | undefined, grammars: readonly NamedGrammar[]): Promise<NamedGrammar> {
  const given = grammars.find(({ grammar }) => grammar.tables.settings.preset === 'default') ?? grammars[0];
  if (path === undefined && given) return given;
  return { name: path === undefined ? STARTER_NAME : basename(path), grammar: await loadGrammar(path) };
}

async function run(path: string, flags: Flags): Promise<void> {
  const { report, temperature, explicit, seed } = flags;
  const inputs = [path, ...systemPaths(flags), ...(flags.judge ? [flags.judge] : [])];
  if (report !== undefined) checkOutput(report, { inputs, format: REPORT_FORMAT });
  const challenges = await readChallenges(path);
  const { grammars, files } = await openSystems(flags, challenges);
  const judge = await chooseJudge(flags.judge, grammars);
  const runs: Run[] = [];
  await withProgress(flags.threads, (job) =>
    withPool(job, async (pool) => {
      for (const { name, grammar } of grammars) {
        runs.push(await runGrammar(pool, name, grammar, challenges, { temperature, explicit, seed }));
      }
    }),
  );
  const evaluation = await evaluateRuns(challenges, [...runs, ...files, ...referenceRuns(challenges)], judge, seed);
  if (report !== undefined) {
    await writeOutput(report, await reportHtml(evaluation));
    note(`Wrote ${report}.`);
  }
  await printLines(flags.json ? [JSON.stringify(evaluationJson(evaluation))] : evaluationLines(evaluation));
}

export function define(command: Command): void {
  addSystemOptions(command)
    .option('--judge <file>', 'the grammar whose models judge rhyme and perplexity (default: one of those given)')
    .option('--json', 'print the summary and every response as JSON')
    .option('--report <file>', 'write a web page with charts and all the responses')
    .action(run);
}
