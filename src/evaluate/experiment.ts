// The paper's grid of systems and disfluency strategies, with the default preset beside it.
import { withPool } from '../core/pool.js';
import type { Verse } from '../corpus/song.js';
import type { Grammar } from '../grammar/grammar.js';
import type { InduceOptions } from '../induce/options.js';
import { induceFromVerses } from '../induce/pipeline.js';
import type { Challenge } from './challenges.js';
import { type Evaluation, evaluateRuns, type NamedGrammar } from './evaluate.js';
import { type Run, referenceRuns, runGrammar } from './run.js';

/** The first is the judge, and the one that the others are tested against. */
export const GRID = [
  { name: 'default', preset: 'default', disfluency: 'correct' },
  { name: 'itg-correct', preset: 'paper', disfluency: 'correct' },
  { name: 'itg-filter', preset: 'paper', disfluency: 'filter' },
  { name: 'phrase-correct', preset: 'phrase-based', disfluency: 'correct' },
  { name: 'phrase-filter', preset: 'phrase-based', disfluency: 'filter' },
] as const;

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
