// Reads the files of a reranking task, and checks that they belong together.

import { readParallelText } from '../align/parallel-text.js';
import { FreestyleError } from '../core/errors.js';
import { displayName } from '../core/files.js';
import { filledLength } from '../core/lists.js';
import { readLines, readText } from '../corpus/text-file.js';
import { linesFor } from '../evaluate/line-files.js';
import { type AddedFeature, LIST_FEATURES, UNTRANSLATED } from './added-features.js';
import { type Nbest, parseNbest, parseWeights, type Weights } from './nbest.js';
import { type PreparedLists, prepareLists, VOTE } from './rerank.js';

export interface RerankInputs {
  readonly references?: readonly string[];
  readonly source?: string;
  /** More text for IBM-1: a file of "source ||| target" lines, or one for each side. */
  readonly parallel?: readonly string[];
  /** Leaves out the added features. */
  readonly plain?: boolean;
}

export const readNbest = async (path: string): Promise<Nbest> => parseNbest(await readText(path), displayName(path));

/** A file of one line a list is taken in order. In a longer one, a list's id is its line, counted from 0. */
async function lineOfEachList({ lists }: Nbest, path: string): Promise<string[]> {
  const lines = await readLines(path);
  const lastId = lists[lists.length - 1].id;
  const filled = filledLength(lines);
  if (filled > lists.length && lastId < lines.length && lastId >= lists.length) return lists.map(({ id }) => lines[id]);
  return linesFor(lines, lists.length, displayName(path), 'n-best list');
}

/** IBM-1 learns from each list's first candidate, never from references, so it is the same in learning and in use. */
async function sourceFeatures(nbest: Nbest, sources: string[], parallel?: readonly string[]): Promise<AddedFeature[]> {
  const { ibm1Features } = await import('./ibm1-features.js');
  const own = [sources, nbest.lists.map(({ candidates }) => candidates[0].text)];
  if (!parallel) return [UNTRANSLATED, ...(await ibm1Features('Rerank.ibm1', own))];
  const { sides } = await readParallelText(parallel[0], parallel[1]);
  const all = own.map((lines, side) => lines.concat(sides[side]));
  return [UNTRANSLATED, ...(await ibm1Features('Rerank.parallelIbm1', all))];
}

export async function readLists(nbest: Nbest, inputs: RerankInputs): Promise<PreparedLists> {
  if (inputs.parallel && (inputs.source === undefined || inputs.parallel.length > 2)) {
    throw new FreestyleError('option', 'Write --source FILE --parallel SOURCE TARGET, after the other files.');
  }
  const files = await Promise.all((inputs.references ?? []).map((path) => lineOfEachList(nbest, path)));
  const references = files[0]?.map((_, list) => files.map((lines) => lines[list]));
  const sources = inputs.source === undefined ? undefined : await lineOfEachList(nbest, inputs.source);
  const added: AddedFeature[] = inputs.plain ? [] : [...LIST_FEATURES];
  if (sources && !inputs.plain) added.push(...(await sourceFeatures(nbest, sources, inputs.parallel)));
  const fresh = added.filter(({ name }) => !nbest.names.includes(name));
  return prepareLists(nbest, { added: fresh, sources, references });
}

export const readWeights = async (path: string, { names }: Nbest): Promise<Weights> =>
  parseWeights(await readText(path), displayName(path), names);

/** A weight whose feature is missing would change the ranking in silence. */
export function checkWeights(weights: Weights, names: readonly string[], path: string): void {
  const missing = [...weights.keys()].filter((name) => weights.get(name) && name !== VOTE && !names.includes(name));
  if (missing.length === 0) return;
  const remedy = missing.some((name) => name.startsWith('Rerank.'))
    ? 'Give the same --source and --parallel options as to "rerank learn".'
    : 'Use weights that were learned on lists of this kind, or remove those lines.';
  throw new FreestyleError(
    'input',
    `${displayName(path)} weighs ${missing.join(', ')}, which the lists lack. ${remedy}`,
  );
}
