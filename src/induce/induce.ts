import { FreestyleError } from '../core/errors.js';
import { type CorpusInput, type ReadOptions, readCorpus } from '../corpus/read.js';
import { versesOf } from '../corpus/song.js';
import type { Grammar } from '../grammar/grammar.js';
import type { InduceOptions } from './options.js';
import { induceFromVerses } from './pipeline.js';

/** Lyrics as one text, or a list of paths (files and folders) and files in memory. */
export type Corpus = string | readonly CorpusInput[];

/** Reads, cleans and learns from lyrics in any format. */
export async function induce(
  corpus: Corpus,
  options: InduceOptions & Pick<ReadOptions, 'column'> = {},
): Promise<Grammar> {
  if (typeof corpus !== 'string' && !Array.isArray(corpus)) {
    throw new FreestyleError('input', 'The corpus must be the text of lyrics, or a list of paths and files.');
  }
  const songs = await readCorpus(typeof corpus === 'string' ? [{ text: corpus }] : corpus, options);
  return induceFromVerses([...versesOf(songs)], options);
}
