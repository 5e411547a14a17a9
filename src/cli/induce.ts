import { type Command, Option } from 'commander';
import { counted } from '../core/counted.js';
import { checkOutput, displayName, writeOutput } from '../core/files.js';
import { seededRandom } from '../core/random.js';
import { readCorpus } from '../corpus/read.js';
import { versesOf } from '../corpus/song.js';
import { readText } from '../corpus/text-file.js';
import { checkGrammarPath, saveGrammar } from '../grammar/files.js';
import { PRESET_NAMES } from '../grammar/format.js';
import { holdOut } from '../induce/hold-out.js';
import { type InduceOptions, MOST_ITERATIONS, type NamedText } from '../induce/options.js';
import { induceFromVerses } from '../induce/pipeline.js';
import { DEFAULT_BEAM, DEFAULT_ITERATIONS } from '../itg/train.js';
import { DISFLUENCY_STRATEGIES } from '../text/encode.js';
import { addCorpusOptions, type CorpusFlags, corpusPaths } from './corpus-options.js';
import {
  inChosenLanguage,
  type LanguageFlags,
  languageOption,
  languagesOption,
  readSamples,
} from './language-options.js';
import { seedOption, threadsOption, wholeNumber } from './options.js';
import { note, withProgress } from './terminal.js';

interface Flags
  extends CorpusFlags,
    LanguageFlags,
    Pick<InduceOptions, 'preset' | 'disfluency' | 'beam' | 'iterations' | 'threads'> {
  readonly output: string;
  readonly seed: number;
  readonly pronunciations?: string;
  readonly pairs?: string;
  readonly vectors?: string;
  readonly holdOut?: number;
}

const readNamed = async (path?: string): Promise<NamedText | undefined> =>
  path === undefined ? undefined : { name: displayName(path), text: await readText(path) };

async function run(paths: string[], flags: Flags): Promise<void> {
  const { output, column, pronunciations } = flags;
  const challengesPath = `${output.replace(/\.itg$/, '')}.held-out.tsv`;
  checkGrammarPath(output);
  if (flags.holdOut) checkOutput(challengesPath, { inputs: paths });
  const samples = await readSamples(flags);
  const options = {
    ...flags,
    pairs: await readNamed(flags.pairs),
    vectors: await readNamed(flags.vectors),
    pronunciations:
      pronunciations === 'auto' || pronunciations === 'none' ? pronunciations : await readNamed(pronunciations),
  } satisfies InduceOptions;

  const { grammar, challenges } = await withProgress(flags.threads, async (job) => {
    const songs = flags.pairs && paths.length === 0 ? [] : await readCorpus(corpusPaths(paths), { ...job, column });
    const verses = [...versesOf(inChosenLanguage(songs, flags, samples))];
    const { training, challenges } = flags.holdOut
      ? holdOut(verses, flags.holdOut, seededRandom(flags.seed))
      : { training: verses, challenges: [] };
    return { grammar: await induceFromVerses(training, { ...options, ...job }), challenges };
  });
  await saveGrammar(grammar, output);
  const { lines, pairs } = grammar.tables.statistics;
  note(`Wrote ${output}, learned from ${counted(lines, 'line')} and ${counted(pairs, 'rhyming pair')}.`);
  if (challenges.length === 0) return;
  await writeOutput(challengesPath, challenges.map((pair) => `${pair.join('\t')}\n`).join(''));
  note(`Wrote ${challengesPath}, with ${challenges.length} challenges that the grammar has not seen.`);
}

export function define(command: Command): void {
  addCorpusOptions(command)
    .requiredOption('-o, --output <file>', 'the grammar file to write')
    .addOption(new Option('--preset <name>', 'the system to build').choices(PRESET_NAMES).default('default'))
    .option(
      '--pronunciations <auto|none|file>',
      'a dictionary as evidence of rhyme (default: auto; none for the other presets)',
    )
    .addOption(
      new Option('--disfluency <strategy>', 'what to do with "the the"')
        .choices(DISFLUENCY_STRATEGIES)
        .default('correct'),
    )
    .option('--pairs <file>', 'train the rules on ready "a ||| b" pairs')
    .option('--vectors <file>', 'take topics from these word vectors, not from the corpus')
    .option(
      '--hold-out <count>',
      'keep this many verses out, and write challenges from them to OUTPUT.held-out.tsv',
      wholeNumber(1),
    )
    .addOption(languagesOption())
    .addOption(languageOption())
    .option('--beam <words>', 'how far biparsing may stray from the diagonal', wholeNumber(1), DEFAULT_BEAM)
    .option('--iterations <count>', 'rounds of EM', wholeNumber(1, MOST_ITERATIONS), DEFAULT_ITERATIONS)
    .addOption(threadsOption())
    .addOption(seedOption())
    .action(run);
}
