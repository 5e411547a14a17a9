import { type Command, Option } from 'commander';
import { checkOutput, displayName } from '../core/files.js';
import { withPool } from '../core/pool.js';
import { readText } from '../corpus/text-file.js';
import { parseChallenges } from '../evaluate/challenges.js';
import { isSheet, parseSheet } from '../evaluate/sheet.js';
import { MOST_RESPONSES } from '../grammar/controls.js';
import { loadGrammar, saveGrammar } from '../grammar/files.js';
import { GRAMMAR_FORMAT } from '../grammar/format.js';
import type { Grammar } from '../grammar/grammar.js';
import type { NamedText } from '../induce/options.js';
import { bleuAim, craftAim } from '../tune/aims.js';
import { tuneToRatings } from '../tune/from-ratings.js';
import { weightLines } from '../tune/nbest.js';
import { TUNE_DEFAULTS, type TuneSettings, tuneGrammar, withUniformWeights } from '../tune/tune.js';
import { realNumber, seedOption, threadsOption, wholeNumber } from './options.js';
import { note, printLines, withProgress } from './terminal.js';

const AIMS = ['rhyme-fluency', 'bleu', 'ratings'] as const;

interface Flags extends TuneSettings {
  readonly output: string;
  readonly aim?: (typeof AIMS)[number];
  readonly uniform?: boolean;
  readonly threads?: number;
}

function byRatings(start: Grammar, files: readonly NamedText[], flags: Flags): Grammar {
  const sheets = files.map(({ text, name }) => parseSheet(text, name));
  const { grammar, pairs, before, after } = tuneToRatings(start, sheets, flags);
  note(`Of ${pairs} pairs of responses that were rated differently, ${before} were in order, and now ${after} are.`);
  return grammar;
}

async function byDecoding(start: Grammar, files: readonly NamedText[], flags: Flags): Promise<Grammar> {
  const challenges = files.flatMap(({ text, name }) => parseChallenges(text, name));
  const aim = flags.aim === 'bleu' ? bleuAim(challenges) : craftAim(start, challenges);
  const { grammar, round } = await withProgress(flags.threads, (job) =>
    withPool(job, (pool) => tuneGrammar(pool, start, aim, flags)),
  );
  note(round > 0 ? `Kept the weights of round ${round}.` : 'No round did better, so the starting weights stay.');
  return grammar;
}

async function run(grammarPath: string, paths: string[], flags: Flags): Promise<void> {
  checkOutput(flags.output, { inputs: [grammarPath, ...paths], format: GRAMMAR_FORMAT });
  const given = await loadGrammar(grammarPath);
  const start = flags.uniform ? withUniformWeights(given) : given;
  const files = await Promise.all(paths.map(async (path) => ({ name: displayName(path), text: await readText(path) })));
  const isRated = flags.aim ? flags.aim === 'ratings' : files.some(({ text }) => isSheet(text));
  const grammar = await (isRated ? byRatings : byDecoding)(start, files, flags);
  await saveGrammar(grammar, flags.output);
  note(`Wrote ${flags.output}.`);
  await printLines(weightLines(new Map(Object.entries(grammar.weights))));
}

export function define(command: Command): void {
  const { rounds, count, keep } = TUNE_DEFAULTS;
  command
    .argument('<grammar>', 'the grammar to tune')
    .argument('<challenges...>', 'challenges that it was not trained on, or filled rating sheets')
    .requiredOption('-o, --output <file>', 'the tuned grammar to write')
    .addOption(new Option('--aim <aim>', 'what to raise (default: rhyme-fluency, or ratings for sheets)').choices(AIMS))
    .addOption(
      new Option('--uniform', 'start from a weight of 1 for every feature; sets --keep 0').implies({ keep: 0 }),
    )
    .option('--keep <share>', 'the share of the starting weights in the result', realNumber(0, 1), keep)
    .option('--rounds <count>', 'rounds of decoding and learning', wholeNumber(1, 100), rounds)
    .option('-n, --count <count>', 'responses to each challenge in a round', wholeNumber(2, MOST_RESPONSES), count)
    .option('--explicit', 'tune for use with slurs and explicit words allowed')
    .addOption(threadsOption())
    .addOption(seedOption())
    .action(run);
}
