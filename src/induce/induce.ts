import { FreestyleError } from '../core/errors.js';
import { type CorpusInput, type ReadOptions, readCorpus } from '../corpus/read.js';
import { versesOf } from '../corpus/song.js';
import type { Grammar } from '../grammar/grammar.js';
import type { InduceOptions } from './options.js';
import { induceFromVerses } from './pipeline.js';

/** Lyrics as one text, or a list of paths (files and folders) and files in memory. */
export type Corpus = string | readonly CorpusInput[];

const isInput = (input: Partial<Record<'name' | 'text' | 'bytes', unknown>> | string | null): boolean =>
  typeof input === 'string' ||
  typeof input?.text === 'string' ||
  (typeof input?.name === 'string' && input.bytes instanceof Uint8Array);

function checkCorpus(corpus: Corpus): void {
  if (typeof corpus !== 'string' && !(Array.isArray(corpus) && corpus.every(isInput)))
    throw new FreestyleError('input', 'The corpus must be the text of lyrics, or a list of paths and files.');
  if (typeof corpus === 'string' && /^[^\n\r"<]{1,255}$/.test(corpus))
    throw new FreestyleError('input', `"${corpus}" is one line of text. If it is a path, give it in a list.`);
}

/** Reads, cleans and learns from lyrics in any format. */
export async function induce(
  corpus: Corpus,
  options: InduceOptions & Pick<ReadOptions, 'column'> = {},
): Promise<Grammar> {
  checkCorpus(corpus);
  const songs = await readCorpus(typeof corpus === 'string' ? [{ text: corpus }] : corpus, options);
  return induceFromVerses([...versesOf(songs)], options);
}
