// Next-line prediction: where a grammar ranks the line that really followed a challenge, among other challenges' lines.
import { type Pool, task } from '../core/pool.js';
import { sharedTables } from '../grammar/batch.js';
import type { GrammarTables } from '../grammar/format.js';
import { Grammar } from '../grammar/grammar.js';
import type { Challenge } from './challenges.js';

/** The true line and its rivals. */
const MOST_LINES = 300;

/** These features ignore the challenge, so they cancel out of the ranking. Leaving them out only saves time. */
export const LINE_ONLY = `languageModel familiar rarity ease stock strain coherence opening jolt completeness closure
  blindSplices oneWordSplices twoWordSplices longSplices clauseSplices laterSplices contentWords weakest splicedOpening
  letters rareWords repeated wordCount`.split(/\s+/);

interface Block {
  readonly tables: GrammarTables;
  readonly challenges: readonly string[];
  /** The challenges' own next lines in order, and then more rivals. */
  readonly lines: readonly string[];
}

/**
 * Real lines all read well, so what counts is how much better a line scores after this challenge than after the
 * block's challenges on average. A tie with another line counts against the true one.
 */
export function ranksOf(scores: readonly (readonly number[])[], lines: readonly string[]): number[] {
  const usual = lines.map((_, line) => scores.reduce((sum, row) => sum + row[line], 0) / scores.length);
  return scores.map((row, own) => {
    const isAhead = (score: number, line: number): boolean =>
      score - usual[line] >= row[own] - usual[own] && lines[line] !== lines[own];
    return 1 + row.filter(isAhead).length;
  });
}

export function rankBlock({ tables, challenges, lines }: Block): number[] {
  const weights = Object.fromEntries(Object.entries(tables.weights).filter(([name]) => !LINE_ONLY.includes(name)));
  return ranksOf(new Grammar({ ...tables, weights, networks: undefined }).scoreAll(challenges, lines), lines);
}

const RANK_BLOCK = task('evaluate/next-line', rankBlock);

const referenced = (challenges: readonly Challenge[]): number[] =>
  [...challenges.keys()].filter((at) => challenges[at].references.length > 0);

export const rivalCount = (challenges: readonly Challenge[]): number =>
  Math.min(MOST_LINES, referenced(challenges).length) - 1;

/** From 1. A challenge with no reference has no rank. */
export async function rankNextLines(
  pool: Pool,
  grammar: Grammar,
  challenges: readonly Challenge[],
): Promise<(number | undefined)[]> {
  const ranks = challenges.map((): number | undefined => undefined);
  const places = referenced(challenges);
  if (places.length < 2) return ranks;
  const tables = sharedTables(grammar);
  const count = Math.ceil(places.length / MOST_LINES);
  // Challenges are dealt out like cards, since neighbours in a file are often of one song.
  const blocks = Array.from({ length: count }, (_, block) => places.filter((_, at) => at % count === block));
  const rank = async (own: readonly number[], block: number): Promise<void> => {
    const rivals = count > 1 ? blocks[(block + 1) % count] : [];
    const lines = [...own, ...rivals].slice(0, MOST_LINES).map((at) => challenges[at].references[0]);
    const found = await pool.run(RANK_BLOCK, { tables, challenges: own.map((at) => challenges[at].text), lines });
    for (const [at, place] of own.entries()) ranks[place] = found[at];
  };
  await Promise.all(blocks.map(rank));
  return ranks;
}
