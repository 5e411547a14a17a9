import type { Command } from 'commander';
import { withPool } from '../core/pool.js';
import { seededRandom } from '../core/random.js';
import { readChallenges } from '../evaluate/challenges.js';
import { tallyRatings } from '../evaluate/ratings.js';
import { referenceRuns } from '../evaluate/run.js';
import { checkSheetPath, keyPathOf, readRatings, SHEET_CHALLENGES, writeSheet } from '../evaluate/sheet-files.js';
import { makeSheetKey, samplePlaces, sampleRun } from '../evaluate/sheet-key.js';
import { ratingLines } from '../evaluate/tables.js';
import { answerAll } from '../grammar/batch.js';
import { seedOption, wholeNumber } from './options.js';
import { addSystemOptions, openSystems, type SystemFlags } from './system-options.js';
import { note, printLines, withProgress } from './terminal.js';

interface MakeFlags extends SystemFlags {
  readonly output: string;
  readonly sample: number;
  readonly count: number;
  readonly references: boolean;
}

async function make(path: string, flags: MakeFlags): Promise<void> {
  const { output, count, temperature, explicit, seed } = flags;
  checkSheetPath(output);
  const challenges = await readChallenges(path);
  const { grammars, files } = await openSystems(flags, challenges);
  const random = seededRandom(seed);
  const places = samplePlaces(challenges.length, flags.sample, random);
  const texts = places.map((at) => challenges[at].text);
  const requests = texts.map((challenge) => ({ challenge, count, temperature, explicit, seed }));
  const decoded = await withProgress(flags.threads, (job) =>
    withPool(job, (pool) => Promise.all(grammars.map(({ grammar }) => answerAll(pool, grammar, requests)))),
  );
  const systems = [
    ...grammars.map(({ name }, at) => ({
      name,
      responses: decoded[at].map(({ responses }) => responses.map(({ text }) => text)),
    })),
    ...[...files, ...(flags.references ? referenceRuns(challenges) : [])].map((run) => sampleRun(run, places)),
  ];
  const key = makeSheetKey(texts, systems, random);
  await writeSheet(output, key);
  note(`Wrote ${output}, with ${key.rows.length} responses to ${texts.length} challenges. Give each rater a copy.`);
  note(`Wrote ${keyPathOf(output)}. Keep it from the raters, and give it to "freestyle sheet tally".`);
}

async function tally(keyPath: string, paths: string[], flags: { json?: boolean; seed: number }): Promise<void> {
  const { key, sheets } = await readRatings(keyPath, paths);
  const table = tallyRatings(key, sheets, seededRandom(flags.seed));
  await printLines(flags.json ? [JSON.stringify(table)] : ratingLines(table));
}

export function define(command: Command): void {
  addSystemOptions(command.command('make'))
    .description('Write a blind, shuffled sheet of responses to rate, and its key')
    .requiredOption('-o, --output <file>', 'the CSV file to write; the key goes beside it')
    .option('--sample <count>', 'how many challenges to draw', wholeNumber(1), SHEET_CHALLENGES)
    .option('-n, --count <count>', 'responses from each grammar to each challenge', wholeNumber(1, 20), 1)
    .option('--no-references', 'leave out the lines that really followed')
    .action(make);
  command
    .command('tally')
    .description('Print the share of good and acceptable responses for each system, and how far raters agree')
    .argument('<key>', 'the key that "sheet make" wrote')
    .argument('<sheets...>', 'filled sheets, one for each rater')
    .option('--json', 'print JSON')
    .addOption(seedOption())
    .action(tally);
}
