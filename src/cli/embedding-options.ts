import { Option } from 'commander';
import { FreestyleError } from '../core/errors.js';
import { displayName } from '../core/files.js';
import { readText } from '../corpus/text-file.js';
import { embeddingSettings, MODELS } from '../embed/settings.js';
import { parseVectors } from '../embed/vector-file.js';
import type { Vectors } from '../embed/vectors.js';
import { realNumber, wholeNumber } from './options.js';

/** The options leave their values unset, so that a command can tell which the user chose. None goes with `--vectors`. */
export function embeddingOptions(): Option[] {
  const usual = embeddingSettings({}, Infinity);
  const option = (flags: string, description: string, fallback: number | string): Option =>
    new Option(flags, `${description} (default: ${fallback})`).helpGroup('Vector settings:').conflicts('vectors');
  return [
    option('--model <name>', 'guess a word from its context, or from each word of it', usual.model).choices(MODELS),
    option('--dimensions <count>', 'values in a vector', usual.dimensions).argParser(wholeNumber(1, 2000)),
    option('--window <words>', 'the most context on each side', usual.window).argParser(wholeNumber(1, 1000)),
    option('--epochs <count>', 'passes over the text', '5, and up to 50 for a small text').argParser(
      wholeNumber(1, 10_000),
    ),
    option('--min-count <count>', 'rarer words get no vector', usual.minCount).argParser(wholeNumber(0)),
    option('--learning-rate <rate>', 'the size of the first steps', usual.learningRate).argParser(realNumber(1e-6, 10)),
    option('--negatives <count>', 'random words to set against each real one', usual.negatives).argParser(
      wholeNumber(0, 1000),
    ),
    option(
      '--sampling-exponent <power>',
      'negatives are drawn by count to this power',
      usual.samplingExponent,
    ).argParser(realNumber(-2, 2)),
  ];
}

/** Reads a word2vec or GloVe text file. With `wanted`, only those folded words are kept. */
export async function readVectors(path: string, wanted?: ReadonlySet<string>): Promise<Vectors> {
  const text = await readText(path).catch((error) => {
    if (!(error instanceof FreestyleError) || error.code !== 'limit') throw error;
    const remedy = 'Its commonest words come first, so keep those: sed -n 2,100000p FILE > smaller.vec';
    throw new FreestyleError('limit', `${displayName(path)} is past the limit for one file. ${remedy}`);
  });
  return parseVectors(text, displayName(path), wanted);
}
