import { seededRandom } from '../core/random.js';
import type { Grammar } from '../grammar/grammar.js';
import type { Challenge } from './challenges.js';
import { type Facts, factsOf } from './facts.js';
import { MEASURES, type Measure } from './measures.js';
import { rivalCount } from './next-line.js';
import type { Run } from './run.js';
import { type Comparison, compareSystems } from './statistics.js';

export interface NamedGrammar {
  readonly name: string;
  readonly grammar: Grammar;
}

export interface Evaluation {
  readonly challenges: readonly Challenge[];
  readonly judge: string;
  /** How many lines each true next line was ranked against. */
  readonly rivals: number;
  readonly systems: readonly { readonly name: string; readonly facts: readonly (Facts | undefined)[] }[];
  /** The measures that apply to some system, each with a result for every system. */
  readonly results: readonly { readonly measure: Measure; readonly bySystem: readonly (Comparison | undefined)[] }[];
}

/** The first run is the one that the others are tested against. */
export async function evaluateRuns(
  challenges: readonly Challenge[],
  runs: readonly Run[],
  judge: NamedGrammar,
  seed: number,
): Promise<Evaluation> {
  const systems = await Promise.all(
    runs.map(async (run) => ({ name: run.name, facts: await factsOf(judge.grammar, challenges, run) })),
  );
  const results = MEASURES.map((measure) => {
    const parts = systems.map(({ facts }) => facts.map((each) => each && measure.parts(each)));
    return { measure, bySystem: compareSystems(parts, measure.ofSums, seededRandom(seed)) };
  });
  return {
    challenges,
    judge: judge.name,
    rivals: Math.max(0, rivalCount(challenges)),
    systems,
    results: results.filter(({ bySystem }) => bySystem.some(Boolean)),
  };
}

/** The summary, and every response with its own measures. */
export function evaluationJson({ challenges, judge, rivals, systems, results }: Evaluation): object {
  const responseOf = ({ marks, distinctPairs, bleuCounts, challengeWords, ...shown }: Facts): object => shown;
  return {
    judge,
    rivals,
    measures: results.map(({ measure: { id, label, definition, models } }) => ({ id, label, definition, models })),
    systems: systems.map(({ name }, system) => ({
      name,
      measures: Object.fromEntries(results.map(({ measure, bySystem }) => [measure.id, bySystem[system]])),
    })),
    rows: challenges.map(({ text, references }, at) => ({
      challenge: text,
      references,
      responses: Object.fromEntries(systems.map(({ name, facts }) => [name, facts[at] && responseOf(facts[at])])),
    })),
  };
}
