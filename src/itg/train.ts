import { sharedArray } from '../core/arrays.js';
import { counted } from '../core/counted.js';
import { cutShards, EmDriver, type Shard } from '../core/em.js';
import { type Bitext, BUILD_PAIR_TABLE, type PairTable } from '../core/pair-table.js';
import { type Pool, task } from '../core/pool.js';
import { groupByKey, type Rows, rowCount, rowLength } from '../core/rows.js';
import type { Orientations } from './chart.js';
import { expectRules, linkWords } from './expect.js';
import { initialiseRules, maximiseRules } from './maximise.js';
import type { ItgModel } from './model.js';

/** How far, in words, a cell may stray from the diagonal. */
export const DEFAULT_BEAM = 2;
export const DEFAULT_ITERATIONS = 5;
/** Pairs with a longer side are left out. */
export const MOST_WORDS = 40;

export interface ItgOptions {
  /** Both sides share a vocabulary, and each pair also stands for its mirror. */
  readonly mirrored?: boolean;
  /** `Infinity` prunes nothing. */
  readonly beam?: number;
  readonly iterations?: number;
  /** False gives plain maximum likelihood. */
  readonly prior?: boolean;
}

/**
 * Lexical rules, and singletons with `NO_WORD` on one side, sorted by source and then target. When mirrored, two
 * words are listed once, with `source <= target` and the count and probability of either direction.
 */
export interface ItgRules {
  readonly source: Int32Array;
  readonly target: Int32Array;
  readonly count: Float32Array;
  readonly probability: Float32Array;
}

export interface TrainedItg extends Orientations {
  readonly rules: ItgRules;
  /** Of the grammar that each iteration starts from. */
  readonly logLikelihoods: number[];
  /** For each pair and source position, the target position that the best biparse links it to, or -1. */
  readonly links: Rows;
}

const INITIALISE = task('itg/maximise', initialiseRules);
const STEPS = { expect: task('itg/expect', expectRules), maximise: task('itg/maximise', maximiseRules) };
const LINK = task('itg/expect', linkWords);
/** In squared grid sizes: about a tenth of a second. */
const SHARD_COST = 1e8;

/** Pairs of one shape share a forest, so they go together. The slowest come first. */
function shardsByShape({ source, target }: Bitext, { grids }: PairTable): Shard[] {
  const shapes = new Int32Array(rowCount(source)).map((_, pair) =>
    rowLength(grids, pair) > 0 ? rowLength(source, pair) * (MOST_WORDS + 1) + rowLength(target, pair) : -1,
  );
  const pairs = groupByKey(shapes, (MOST_WORDS + 1) ** 2).values;
  return cutShards(pairs, (pair) => rowLength(grids, pair) ** 2, SHARD_COST).reverse();
}

function listRules({ table, mirrored, probabilities }: ItgModel, counts: Float32Array): ItgRules {
  const { starts, values } = table.entries;
  const source = sharedArray(Int32Array, values.length);
  for (let word = 0; word < rowCount(table.entries); word++) {
    source.fill(word, starts[word], starts[word + 1]);
    // A word that is linked to itself is so in the mirror too.
    if (mirrored && starts[word] < starts[word + 1] && values[starts[word]] === word) counts[starts[word]] *= 2;
  }
  // The first entry pairs the empty word with itself, and is no rule.
  return {
    source: source.subarray(1),
    target: values.subarray(1),
    count: counts.subarray(1),
    probability: probabilities.subarray(1),
  };
}

/** A beam that loses a pair is widened, so a pair in a shard fails only if its probability leaves the range of numbers. */
function noteLeftOut({ job }: Pool, pairCount: number, shards: readonly Shard[], parsed: readonly number[]): void {
  const tried = shards.reduce((sum, { length }) => sum + length, 0);
  const note = (count: number, cause: string): void => {
    if (count > 0) job.onNote?.(`Left out ${counted(count, 'pair')} ${cause}.`);
  };
  note(pairCount - tried, `with a side that is empty or has over ${MOST_WORDS} words`);
  note(
    parsed.reduce((rest, count) => rest - count, tried),
    'that the grammar finds too unlikely to parse',
  );
}

/** Learns a stochastic bracketing inversion transduction grammar by inside-outside EM. */
export async function trainItg(pool: Pool, bitext: Bitext, options: ItgOptions = {}): Promise<TrainedItg> {
  const { mirrored = false, beam = DEFAULT_BEAM, iterations = DEFAULT_ITERATIONS, prior = true } = options;
  const table = await pool.run(BUILD_PAIR_TABLE, { bitext, mirrored, mostWords: MOST_WORDS });
  const probabilities = sharedArray(Float32Array, table.meetings.length);
  const blank = { bitext, table, probabilities, mirrored, beam, prior, straight: 0, inverted: 0 };
  const progress = { stage: 'Learning the grammar', passes: iterations + 1 };
  const shards = shardsByShape(bitext, table);
  const driver = new EmDriver(pool, shards, probabilities.length, progress);
  const { model, logLikelihoods } = await driver.train(STEPS, await pool.run(INITIALISE, blank), iterations);

  const links = sharedArray(Int32Array, bitext.source.values.length).fill(-1);
  const parsed = await driver.pass((shard) => pool.run(LINK, { model, shard, links }));
  noteLeftOut(pool, rowCount(bitext.source), shards, parsed);
  return {
    rules: listRules(model, driver.counts),
    straight: model.straight,
    inverted: model.inverted,
    logLikelihoods,
    links: { starts: bitext.source.starts, values: links },
  };
}
