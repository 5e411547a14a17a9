import { type Command, Option } from 'commander';
import { alignText, type TextOptions } from '../align/align-text.js';
import { SYMMETRIZATIONS } from '../align/decode.js';
import { encodeSide } from '../align/encode.js';
import { parseGold } from '../align/gold.js';
import { formatLinks } from '../align/links.js';
import { MODEL_KINDS } from '../align/model.js';
import { noteOddSpaces, readParallelText, tokensOf } from '../align/parallel-text.js';
import { plotLinks } from '../align/plot.js';
import { reportLines } from '../align/report.js';
import { scoreLinks } from '../align/score.js';
import { ALIGNER_FORMAT, readAligner } from '../align/stored-model.js';
import { DEFAULT_MODEL } from '../align/train.js';
import { packArchive } from '../core/archive.js';
import { counted } from '../core/counted.js';
import { FreestyleError } from '../core/errors.js';
import { checkOutput, displayName, writeOutput } from '../core/files.js';
import { withPool } from '../core/pool.js';
import { rowAt } from '../core/rows.js';
import { readLines } from '../corpus/text-file.js';
import { checkFigurePath, writeFigure } from './figure-file.js';
import { threadsOption, wholeNumber } from './options.js';
import { note, printLines, withProgress } from './terminal.js';

interface Options extends Omit<TextOptions, 'stored'> {
  readonly gold?: string;
  readonly save?: string;
  readonly load?: string;
  readonly plot?: string;
  readonly line?: number;
  readonly threads?: number;
}

async function align(source: string, target: string | undefined, options: Options): Promise<void> {
  const { save, load, plot, line = 1 } = options;
  const inputs = [source, target, options.gold, load].filter((path) => path !== undefined);
  if (options.line && !plot) throw new FreestyleError('option', '--line chooses the pair to draw. Add --plot FILE.');
  if (save) checkOutput(save, { inputs, format: ALIGNER_FORMAT });
  if (plot) checkFigurePath('--plot', plot, inputs, save);
  const stored = load === undefined ? undefined : readAligner(load);
  const { sides, names } = await readParallelText(source, target);
  if (plot && line > sides[0].length) {
    throw new FreestyleError(
      'option',
      `Cannot draw line ${line}: ${names[0]} has ${counted(sides[0].length, 'line')}.`,
    );
  }
  noteOddSpaces({ sides, names }, note);
  const words = sides.map(encodeSide);
  const rows = words.map((side) => side.rows);
  const gold =
    options.gold === undefined ? [] : parseGold(await readLines(options.gold), displayName(options.gold), rows);

  const { links, store } = await withProgress(options.threads, (job) =>
    withPool(job, (pool) => alignText(pool, words, names, { ...options, stored })),
  );
  if (save) await writeOutput(save, packArchive(ALIGNER_FORMAT, store()));
  if (plot) {
    const [sourceWords, targetWords] = sides.map((side) => tokensOf(side[line - 1]));
    await writeFigure(plot, plotLinks(sourceWords, targetWords, rowAt(links, line - 1), gold[line - 1]));
  }
  await printLines(sides[0].map((_, pair) => formatLinks(rowAt(links, pair))));
  if (gold.length > 0) note(reportLines(scoreLinks(links, gold, words), gold.length).join('\n'));
}

export function define(command: Command): void {
  command
    .argument('<source>', 'tokenised text, or alone a file of "source ||| target" lines; - for standard input')
    .argument('[target]', 'its translation, line by line')
    .addOption(new Option('--model <name>', 'the alignment model').choices(MODEL_KINDS).default(DEFAULT_MODEL))
    .addOption(
      new Option('--symmetrize <method>', 'how the two directions are merged')
        .choices(SYMMETRIZATIONS)
        .default('posterior'),
    )
    .option('--bpe <merges>', 'align subwords, learned by this many merges a side', wholeNumber(0))
    .option('--save <file>', 'save the model')
    .addOption(
      new Option('--load <file>', 'align with a saved model, and learn nothing').conflicts(['model', 'bpe', 'save']),
    )
    .option('--gold <file>', 'score the first pairs against these links, on standard error')
    .option('--plot <file>', "draw one pair's links and tree as SVG")
    .option('--line <number>', 'the line of the pair to draw (default: 1)', wholeNumber(1))
    .addOption(threadsOption())
    .action(align);
}
