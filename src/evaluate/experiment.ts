// The paper's grid of systems and disfluency strategies, with the default preset beside it.
import { FreestyleError } from '../core/errors.js';
import { withPool } from '../core/pool.js';
import { seededRandom } from '../core/random.js';
import type { Verse } from '../corpus/song.js';
import type { Grammar } from '../grammar/grammar.js';
import { holdOut } from '../induce/hold-out.js';
import type { InduceOptions } from '../induce/options.js';
import { induceFromVerses } from '../induce/pipeline.js';
import type { Challenge } from './challenges.js';
import { type Evaluation, evaluateRuns, type NamedGrammar } from './evaluate.js';
import { type Run, referenceRuns, runGrammar } from './run.js';

/** The first is the judge, and the one that the others are tested against. */
const GRID = [
  { name: 'default', preset: 'default', disfluency: 'correct' },
  { name: 'itg-correct', preset: 'paper', disfluency: 'correct' },
  { name: 'itg-filter', preset: 'paper', disfluency: 'filter' },
  { name: 'phrase-correct', preset: 'phrase-based', disfluency: 'correct' },
  { name: 'phrase-filter', preset: 'phrase-based', disfluency: 'filter' },
] as const;

export const MOST_HELD_OUT = 500;
const HELD_OUT_SHARE = 0.1;
/** A text with fewer verses than this is taken to lack its blank lines, and is cut into verses of the usual length. */
const FEWEST_VERSES = 20;
const VERSE_LINES = 16;

const cut = (verse: Verse): Verse[] =>
  Array.from({ length: Math.ceil(verse.length / VERSE_LINES) }, (_, at) =>
    verse.slice(at * VERSE_LINES, (at + 1) * VERSE_LINES),
  );

export function splitCorpus(
  given: readonly Verse[],
  seed: number,
  count?: number,
): { training: Verse[]; challenges: Challenge[] } {
  const verses = given.length < FEWEST_VERSES ? given.flatMap(cut) : given;
  if (verses.length < 2) {
    throw new FreestyleError(
      'input',
      'One verse is too little to hold any out. Give more lyrics, or --challenges FILE.',
    );
  }
  const usual = Math.min(MOST_HELD_OUT, Math.ceil(HELD_OUT_SHARE * verses.length));
  const { training, challenges } = holdOut(verses, count ?? usual, seededRandom(seed));
  return { training, challenges: challenges.map(([text, next]) => ({ text, references: [next] })) };
}

export interface ExperimentOptions extends Pick<InduceOptions, 'threads' | 'signal' | 'onProgress' | 'onNote'> {
  readonly seed: number;
  readonly explicit?: boolean;
  /** Gets each grammar as it is made. Only the judge stays in memory. */
  readonly onGrammar?: (name: string, grammar: Grammar) => Promise<void>;
}

export async function runExperiment(
  verses: readonly Verse[],
  challenges: readonly Challenge[],
  { seed, explicit, onGrammar, ...job }: ExperimentOptions,
): Promise<{ evaluation: Evaluation; runs: Run[] }> {
  const runs: Run[] = [];
  const build = async ({ name, ...settings }: (typeof GRID)[number]): Promise<NamedGrammar> => {
    job.onNote?.(`Building ${name} (${runs.length + 1} of ${GRID.length}).`);
    const grammar = await induceFromVerses(verses, { ...job, ...settings, seed });
    await onGrammar?.(name, grammar);
    runs.push(await withPool(job, (pool) => runGrammar(pool, name, grammar, challenges, { explicit })));
    return { name, grammar };
  };
  const judge = await build(GRID[0]);
  for (const system of GRID.slice(1)) await build(system);
  runs.push(...referenceRuns(challenges));
  return { evaluation: await evaluateRuns(challenges, runs, judge, seed), runs };
}
