// Tunes a grammar's weights: decode, merge the n-best lists with the earlier ones, learn, and decode again.

import { FreestyleError } from '../core/errors.js';
import { sumOf } from '../core/lists.js';
import type { Pool } from '../core/pool.js';
import { seededRandom } from '../core/random.js';
import { answerAll } from '../grammar/batch.js';
import type { Grammar } from '../grammar/grammar.js';
import { PRESETS } from '../grammar/presets.js';
import type { Response } from '../grammar/response.js';
import type { Aim } from './aims.js';
import { blendWeights, namedWeights } from './blend.js';
import { learnRanking, PRO_DEFAULTS } from './pro.js';

export interface TuneSettings {
  readonly rounds: number;
  /** Responses to each challenge in each round. */
  readonly count: number;
  /** The share of the starting weights in the result. They hold what the aim cannot see. */
  readonly keep: number;
  readonly seed: number;
  readonly explicit?: boolean;
}

export const TUNE_DEFAULTS = { rounds: 6, count: 20, keep: 0.5 };
/** Each round goes this far towards its own weights, since the lists hold only what earlier weights found. */
const STEP = 0.6;
/** These lists are shorter than a translator's, and a weak grammar's gains all lie close to 0. */
const SAMPLING = { samples: 300, keep: 50, margin: 0.002 };

export interface Tuned {
  readonly grammar: Grammar;
  /** The mean gain of the best responses, before tuning and after each round. */
  readonly gains: readonly number[];
  /** The round whose weights were kept, or 0 if none beat the start. */
  readonly round: number;
}

export const withUniformWeights = (grammar: Grammar): Grammar =>
  grammar.withWeights(Object.fromEntries(Object.keys(grammar.weights).map((name) => [name, 1])));

/** All the different responses that one challenge has had. */
class MergedList {
  readonly features: number[][] = [];
  readonly gains: number[] = [];
  private readonly places = new Map<string, number>();

  /** Gives the response's gain. The same words under another derivation are another candidate. */
  add(text: string, values: number[], gainOf: () => number): number {
    const key = `${text} ${sumOf(values)}`;
    if (!this.places.has(key)) {
      this.places.set(key, this.gains.push(gainOf()) - 1);
      this.features.push(values);
    }
    return this.gains[this.places.get(key) as number];
  }
}

export async function tuneGrammar(pool: Pool, start: Grammar, aim: Aim, settings: TuneSettings): Promise<Tuned> {
  const { count, keep, explicit } = settings;
  const { challenges } = aim;
  const names = Object.keys(start.weights);
  const random = seededRandom(settings.seed);
  const lists = challenges.map(() => new MergedList());
  // Asking for many responses would widen the search, and the weights must suit the usual one.
  const { beam } = PRESETS[start.tables.settings.preset];
  const requests = challenges.map(({ text }) => ({ challenge: text, count, beam, explicit }));
  const gains: number[] = [];

  const decode = async (grammar: Grammar): Promise<void> => {
    const answers = await answerAll(pool, grammar, requests);
    if (gains.length === 0 && answers.every(({ refusal }) => refusal)) {
      throw new FreestyleError('input', `No challenge got a response. ${answers[0].refusal?.message}`);
    }
    const firsts = answers.map(({ responses }, at) => {
      const add = (response: Response): number => {
        const values = names.map((name) => response.features[name] ?? 0);
        return lists[at].add(response.text, values, () => aim.gain(challenges[at], response));
      };
      return responses.map(add)[0] ?? 0;
    });
    const gain = firsts.reduce((sum, each) => sum + each) / firsts.length;
    pool.job.onNote?.(`${gains.length ? `Round ${gains.length}` : 'Start'}: ${aim.name} ${(100 * gain).toFixed(1)}`);
    gains.push(gain);
  };

  const initial = Object.values(start.weights);
  let [best, moving] = [{ grammar: start, round: 0 }, initial];
  await decode(start);
  for (let round = 1; round <= settings.rounds; round++) {
    const learned = learnRanking(lists, names.length, { ...PRO_DEFAULTS, ...SAMPLING }, random);
    if (!learned) break;
    moving = blendWeights(lists, moving, [...learned], STEP);
    const grammar = start.withWeights(namedWeights(names, blendWeights(lists, initial, moving, 1 - keep)));
    await decode(grammar);
    if (gains[round] > gains[best.round]) best = { grammar, round };
  }
  return { ...best, gains };
}
