import { type Command, Option } from 'commander';
import {
  CLASSIFIER_FORMAT,
  labelVerses,
  packClassifier,
  trainClassifier,
  unpackClassifier,
} from '../classify/classifier.js';
import { type CompareOptions, compareClassifiers } from '../classify/compare.js';
import { labelKey, readExamples } from '../classify/examples.js';
import { FEATURE_KINDS } from '../classify/features.js';
import { curvesSvg, reportLines } from '../classify/report.js';
import { counted } from '../core/counted.js';
import { FreestyleError } from '../core/errors.js';
import { checkOutput, readBytes, writeOutput } from '../core/files.js';
import { withPool } from '../core/pool.js';
import { readCorpus } from '../corpus/read.js';
import { versesOf } from '../corpus/song.js';
import { spacedVerses } from './corpus.js';
import { addCorpusOptions, type CorpusFlags, corpusPaths } from './corpus-options.js';
import { embeddingOptions, readVectors } from './embedding-options.js';
import { checkFigurePath, writeFigure } from './figure-file.js';
import { seedOption, threadsOption } from './options.js';
import { note, printLines, withProgress } from './terminal.js';

interface TrainFlags extends CorpusFlags, Omit<CompareOptions, 'vectors'> {
  readonly output?: string;
  readonly curves?: string;
  readonly labelColumn?: string;
  readonly vectors?: string;
  readonly threads?: number;
}

interface LabelFlags extends CorpusFlags {
  readonly keep?: string;
  readonly json?: boolean;
}

async function train(paths: string[], flags: TrainFlags): Promise<void> {
  const { output, curves, column, labelColumn, seed } = flags;
  const inputs = flags.vectors ? [...paths, flags.vectors] : paths;
  if (flags.features === 'words' && (flags.search || flags.vectors)) {
    throw new FreestyleError(
      'option',
      'A bag of words uses no vectors. Leave out --features words, or --search and --vectors.',
    );
  }
  if (curves) checkFigurePath('--curves', curves, inputs, output);
  if (output) checkOutput(output, { inputs, format: CLASSIFIER_FORMAT });

  const { comparison, classifier } = await withProgress(flags.threads, async (job) => {
    const examples = await readExamples(paths, { ...job, column, labelColumn });
    const vectors = flags.vectors ? await readVectors(flags.vectors) : undefined;
    return withPool(job, async (pool) => {
      const comparison = await compareClassifiers(pool, examples, { ...flags, vectors });
      return {
        comparison,
        classifier: output && (await trainClassifier(pool, examples, comparison.contenders[0], seed)),
      };
    });
  });
  await printLines(reportLines(comparison));
  if (curves) await writeFigure(curves, await curvesSvg(comparison));
  if (!output || !classifier) return;
  await writeOutput(output, packClassifier(classifier));
  const { name } = comparison.contenders[0];
  note(`Wrote ${output}: ${name}, trained on all the verses of ${classifier.labels.length} labels.`);
}

async function label(path: string, paths: string[], { column, keep, json }: LabelFlags): Promise<void> {
  const classifier = unpackClassifier(readBytes(path), path);
  const wanted = classifier.labels.find((name) => keep !== undefined && labelKey(name) === labelKey(keep));
  if (keep !== undefined && !wanted)
    throw new FreestyleError('option', `${path} has no label "${keep}". Choose from: ${classifier.labels.join(', ')}.`);
  const songs = await withProgress(undefined, (job) => readCorpus(corpusPaths(paths), { ...job, column }));
  const verdicts = labelVerses(classifier, [...versesOf(songs)]);
  const rows = songs
    .flatMap(({ source, verses }) => verses.map((lines, at) => ({ source, verse: at + 1, lines })))
    .map((row, at) => ({ ...verdicts[at], ...row }));
  if (wanted) {
    const verses = rows.filter((row) => row.label === wanted).map(({ lines }) => lines);
    note(`Kept ${verses.length.toLocaleString('en')} of ${counted(rows.length, 'verse')}.`);
    return printLines(spacedVerses([{ source: path, verses }]));
  }
  if (json) return printLines(rows.map((row) => JSON.stringify(row)));
  const { default: Papa } = await import('papaparse');
  const data = rows.map((row) => [row.label, row.probability.toFixed(3), row.source, row.verse, row.lines[0]]);
  const fields = ['label', 'probability', 'source', 'verse', 'first line'];
  return printLines([Papa.unparse({ fields, data }, { delimiter: '\t', newline: '\n', escapeFormulae: true })]);
}

export function define(command: Command): void {
  const trainer = command
    .command('train')
    .description('Compare classifiers on held-out verses, and save the best')
    .argument('<paths...>', 'tables with labels, folders named for their labels, or one folder of such folders')
    .option('-o, --output <file>', 'save the best classifier, trained on all the verses')
    .option('--curves <file.svg>', 'draw the micro-averaged precision-recall curves')
    .option('--column <name>', 'the column that holds the lyrics, by name or number')
    .option('--label-column <name>', 'the column that holds the labels, by name or number')
    .addOption(
      new Option('--features <kind>', 'try only a bag of words, mean vectors or TF-IDF-weighted vectors').choices(
        FEATURE_KINDS,
      ),
    )
    .option('--vectors <file>', 'use the vectors of a word2vec or GloVe text file')
    .addOption(
      new Option('--search', 'try other values of the vector settings that you leave unset').conflicts('vectors'),
    )
    .addOption(seedOption())
    .addOption(threadsOption())
    .action(train);
  for (const option of embeddingOptions()) trainer.addOption(option);

  const labeller = command
    .command('label')
    .description('Label verses, or keep those of one label')
    .argument('<classifier>', 'a file from "classify train"');
  addCorpusOptions(labeller)
    .addOption(new Option('--keep <label>', 'print the verses of this label as a plain corpus').conflicts('json'))
    .option('--json', 'print each verse and its label as a line of JSON')
    .action(label);
}
