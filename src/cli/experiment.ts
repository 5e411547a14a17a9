import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { FreestyleError } from '../core/errors.js';
import { checkOutput, writeOutput } from '../core/files.js';
import { seededRandom } from '../core/random.js';
import { readCorpus } from '../corpus/read.js';
import { versesOf } from '../corpus/song.js';
import { readChallenges } from '../evaluate/challenges.js';
import { type Evaluation, evaluationJson } from '../evaluate/evaluate.js';
import { MOST_HELD_OUT, runExperiment, splitCorpus } from '../evaluate/experiment.js';
import { reportHtml } from '../evaluate/report.js';
import type { Run } from '../evaluate/run.js';
import { SHEET_CHALLENGES, writeSheet } from '../evaluate/sheet-files.js';
import { makeSheetKey, samplePlaces, sampleRun } from '../evaluate/sheet-key.js';
import { evaluationLines } from '../evaluate/tables.js';
import { saveGrammar } from '../grammar/files.js';
import type { Grammar } from '../grammar/grammar.js';
import { addCorpusOptions, type CorpusFlags, corpusPaths } from './corpus-options.js';
import { seedOption, threadsOption, wholeNumber } from './options.js';
import { CHALLENGES_HELP } from './system-options.js';
import { note, printLines, withProgress } from './terminal.js';

interface Flags extends CorpusFlags {
  readonly output?: string;
  readonly challenges?: string;
  readonly holdOut?: number;
  readonly explicit?: boolean;
  readonly seed: number;
  readonly threads?: number;
}

function checkFolder(path: string): void {
  const exists = existsSync(path);
  if (exists && !(statSync(path).isDirectory() && readdirSync(path).length === 0)) {
    throw new FreestyleError('output', `Cannot write to ${path}: it is not an empty folder. Choose a new name.`);
  }
  checkOutput(exists ? join(path, 'report.html') : path);
}

async function writeResults(folder: string, evaluation: Evaluation, runs: readonly Run[], seed: number): Promise<void> {
  const { challenges } = evaluation;
  const write = (name: string, lines: readonly string[]): Promise<void> =>
    writeOutput(join(folder, name), `${lines.join('\n')}\n`);
  await write(
    'challenges.tsv',
    challenges.map(({ text, references }) => [text, ...references].join('\t')),
  );
  for (const { name, replies } of runs)
    await write(
      `${name}.txt`,
      replies.map((reply) => reply?.text ?? ''),
    );
  await write('results.json', [JSON.stringify(evaluationJson(evaluation))]);
  await write('report.html', [await reportHtml(evaluation)]);
  const random = seededRandom(seed);
  const places = samplePlaces(challenges.length, SHEET_CHALLENGES, random);
  const systems = runs.map((each) => sampleRun(each, places));
  await writeSheet(
    join(folder, 'sheet.csv'),
    makeSheetKey(
      places.map((at) => challenges[at].text),
      systems,
      random,
    ),
  );
  note(`Wrote the grammars, their responses, report.html and a rating sheet to ${folder}.`);
}

async function run(paths: string[], flags: Flags): Promise<void> {
  const { output, column, seed, explicit } = flags;
  if (output !== undefined) checkFolder(output);
  const given = flags.challenges === undefined ? undefined : await readChallenges(flags.challenges);
  const onGrammar = async (name: string, grammar: Grammar): Promise<void> => {
    if (output === undefined) return;
    mkdirSync(output, { recursive: true });
    await saveGrammar(grammar, join(output, `${name}.itg`));
  };
  const { evaluation, runs } = await withProgress(flags.threads, async (job) => {
    const verses = [...versesOf(await readCorpus(corpusPaths(paths), { ...job, column }))];
    const { training, challenges } = given
      ? { training: verses, challenges: given }
      : splitCorpus(verses, seed, flags.holdOut);
    return runExperiment(training, challenges, { ...job, seed, explicit, onGrammar });
  });
  if (output !== undefined) await writeResults(output, evaluation, runs, seed);
  await printLines(evaluationLines(evaluation));
}

export function define(command: Command): void {
  const heldOut = `take challenges from this many verses (default: a tenth, up to ${MOST_HELD_OUT})`;
  addCorpusOptions(command)
    .option('-o, --output <folder>', 'a new folder for the grammars, responses, report and rating sheet')
    .option('--challenges <file>', CHALLENGES_HELP)
    .addOption(new Option('--hold-out <count>', heldOut).argParser(wholeNumber(1)).conflicts('challenges'))
    .option('--explicit', 'let the grammars use slurs and explicit words')
    .addOption(threadsOption())
    .addOption(seedOption())
    .action(run);
}
