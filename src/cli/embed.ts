import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { counted } from '../core/counted.js';
import { FreestyleError } from '../core/errors.js';
import { checkOutput, readShared, writeOutput } from '../core/files.js';
import { withPool } from '../core/pool.js';
import { readCorpus } from '../corpus/read.js';
import { versesOf } from '../corpus/song.js';
import { nearestNeighbours } from '../embed/neighbours.js';
import type { EmbeddingSettings } from '../embed/settings.js';
import { trainVectorsOn } from '../embed/train.js';
import { formatVectors } from '../embed/vector-file.js';
import { rowsByWord, type Vectors } from '../embed/vectors.js';
import { cleanLine } from '../text/clean-line.js';
import { encodeVerses } from '../text/encode.js';
import { foldWord } from '../text/words.js';
import { addCorpusOptions, type CorpusFlags, corpusPaths } from './corpus-options.js';
import { embeddingOptions, readVectors } from './embedding-options.js';
import { repeatable, seedOption, threadsOption, wholeNumber } from './options.js';
import { note, printLines, withProgress } from './terminal.js';

interface Flags extends CorpusFlags, Partial<EmbeddingSettings> {
  readonly output?: string;
  readonly vectors?: string;
  readonly neighbours?: readonly string[];
  readonly count: number;
  readonly seed: number;
  readonly threads?: number;
}

function checkVectorOutput(path: string, inputs: readonly string[]): void {
  checkOutput(path, { inputs });
  if (existsSync(path) && !/^(?:$|\d+ \d+\r?\n)/.test(String.fromCharCode(...readShared(path, 32)))) {
    throw new FreestyleError(
      'output',
      `Cannot write ${path}: it exists and is not a word2vec file. Choose another place.`,
    );
  }
}

async function train(paths: readonly string[], flags: Flags): Promise<Vectors> {
  if (flags.negatives === 0) note('With no negatives, all vectors drift the same way and say little.');
  const vectors = await withProgress(flags.threads, async (job) => {
    const text = encodeVerses(versesOf(await readCorpus(paths, { ...job, column: flags.column })));
    return withPool(job, (pool) => trainVectorsOn(pool, { ...flags, text }));
  });
  if (vectors.words.length > 0) return vectors;
  throw new FreestyleError(
    'input',
    'No word is used often enough to get a vector. Give more lyrics, or lower --min-count.',
  );
}

function neighbourLines(vectors: Vectors, typed: readonly string[], count: number): string[] {
  const rows = rowsByWord(vectors);
  const words = typed.map((word) => {
    const known = [word, foldWord(cleanLine(word))].find((form) => rows.has(form));
    if (known === undefined) throw new FreestyleError('input', `"${word}" has no vector. Try a commoner word.`);
    return known;
  });
  return nearestNeighbours(vectors, words, vectors.words, count).flatMap((list, at) =>
    list.map(({ index, cosine }) => `${words[at]}\t${vectors.words[index]}\t${cosine.toFixed(3)}`),
  );
}

async function embed(paths: string[], flags: Flags): Promise<void> {
  const { output, vectors: file, neighbours, count } = flags;
  if (!output && !neighbours)
    throw new FreestyleError('option', 'Give -o FILE to save the vectors, or --neighbours WORD.');
  if (file && paths.length > 0)
    throw new FreestyleError(
      'option',
      'Give either lyrics to learn from or --vectors, and one word to each --neighbours.',
    );
  if (output) checkVectorOutput(output, file ? [file] : paths);
  const vectors = await (file ? readVectors(file) : train(corpusPaths(paths), flags));
  if (output) {
    await writeOutput(output, formatVectors(vectors));
    note(`Wrote ${counted(vectors.words.length, 'word')} of ${counted(vectors.dimensions, 'dimension')} to ${output}.`);
  }
  if (neighbours) await printLines(neighbourLines(vectors, neighbours, count));
}

export function define(command: Command): void {
  addCorpusOptions(command)
    .option('-o, --output <file>', 'write the vectors in the word2vec text format')
    .option('--vectors <file>', 'read a word2vec or GloVe text file, and do not train')
    .option('--neighbours <word>', 'list the words nearest to this one; may be repeated', repeatable)
    .option('--count <number>', 'neighbours to list for each word', wholeNumber(1, 10_000), 10)
    .addOption(seedOption())
    .addOption(threadsOption())
    .action(embed);
  const acrossLines = new Option('--across-lines', 'let the window run across the lines of a verse');
  for (const option of [...embeddingOptions(), acrossLines.helpGroup('Vector settings:').conflicts('vectors')])
    command.addOption(option);
}
