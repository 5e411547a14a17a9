// What each system said to the challenges.
import { FreestyleError } from '../core/errors.js';
import { displayName } from '../core/files.js';
import type { Pool } from '../core/pool.js';
import { readLines } from '../corpus/text-file.js';
import { answerAll } from '../grammar/batch.js';
import type { Controls } from '../grammar/controls.js';
import type { Grammar } from '../grammar/grammar.js';
import { lineOf } from '../grammar/setting.js';
import { cleanChallenge } from '../text/challenge.js';
import type { Challenge } from './challenges.js';
import { longestCopy } from './copying.js';
import { linesFor } from './line-files.js';
import { rankNextLines } from './next-line.js';

export interface Reply {
  /** Empty where the system gave no response. */
  readonly text: string;
  readonly milliseconds?: number;
  /** That of the true next line. */
  readonly rank?: number;
  /** The most words in a row that the response shares with one line of the system's own corpus. */
  readonly copied?: number;
}

export interface Run {
  readonly name: string;
  /** One for each challenge. Only the references may lack some. */
  readonly replies: readonly (Reply | undefined)[];
}

export const REFERENCE_NAME = 'reference';

export async function runGrammar(
  pool: Pool,
  name: string,
  grammar: Grammar,
  challenges: readonly Challenge[],
  controls: Controls = {},
): Promise<Run> {
  const requests = challenges.map(({ text }) => ({ ...controls, challenge: text, isTimed: true }));
  const [ranks, answers] = await Promise.all([
    rankNextLines(pool, grammar, challenges),
    answerAll(pool, grammar, requests),
  ]);
  const refusals = answers.flatMap(({ refusal }) => refusal ?? []);
  if (refusals.length > 0) {
    pool.job.onNote?.(`${name} left ${refusals.length} of ${answers.length} unanswered: ${refusals[0].message}`);
  }
  const replies = answers.map(({ responses, milliseconds }, at) => {
    const text = responses[0]?.text ?? '';
    return { text, milliseconds, rank: ranks[at], copied: longestCopy(grammar.models, lineOf(grammar.models, text)) };
  });
  return { name, replies };
}

/** The lines that really followed, as one more system, if there are any. */
export function referenceRuns(challenges: readonly Challenge[]): Run[] {
  const replies = challenges.map(({ references: [text] }) => (text === undefined ? undefined : { text }));
  return replies.some(Boolean) ? [{ name: REFERENCE_NAME, replies }] : [];
}

/** A file with one response a line. A blank line is a challenge left unanswered. */
export async function readRun(name: string, path: string, challenges: readonly Challenge[]): Promise<Run> {
  const lines = linesFor(await readLines(path), challenges.length, displayName(path), 'challenge');
  const replies = lines.map((line, at) => {
    try {
      return { text: cleanChallenge(line) };
    } catch (error) {
      if (!(error instanceof FreestyleError)) throw error;
      const cause = error.message.replace('challenge', 'response');
      throw new FreestyleError(error.code, `${displayName(path)}, line ${at + 1}: ${cause}`);
    }
  });
  return { name, replies };
}
