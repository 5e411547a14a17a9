import { FreestyleError } from '../core/errors.js';
import { seededRandom } from '../core/random.js';
import { CRITERIA, GRADES, type Sheet } from '../evaluate/sheet.js';
import type { Grammar } from '../grammar/grammar.js';
import { wordsOf } from '../text/words.js';
import { blendWeights, namedWeights } from './blend.js';
import { dot, learnRanking, PRO_DEFAULTS, type RankedList } from './pro.js';
import type { TuneSettings } from './tune.js';

/** For each challenge and each of its responses, all the grades that it was given, from 0 to 1. */
function gradesByResponse(sheets: readonly Sheet[]): Map<string, Map<string, number[]>> {
  const byChallenge = new Map<string, Map<string, number[]>>();
  for (const row of sheets.flatMap(({ rows }) => rows)) {
    const { challenge, response } = row;
    const grades = CRITERIA.flatMap((criterion) => row[criterion] ?? []).map((grade) => GRADES.indexOf(grade) / 2);
    if (grades.length === 0 || wordsOf(challenge).length === 0 || wordsOf(response).length === 0) continue;
    const byResponse = byChallenge.get(challenge) ?? new Map<string, number[]>();
    byChallenge.set(challenge, byResponse.set(response, [...(byResponse.get(response) ?? []), ...grades]));
  }
  return byChallenge;
}

/** For each two responses that were rated differently, whether the weights put them in the same order. */
const orderings = (lists: readonly RankedList[], weights: readonly number[]): boolean[] =>
  lists.flatMap(({ features, gains }) => {
    const scores = features.map((values) => dot(weights, values));
    return scores.flatMap((score, a) => scores.flatMap((other, b) => (gains[a] > gains[b] ? [score > other] : [])));
  });

/** Only rated responses have a gain, so there is one round and no decoding. `before` and `after` count pairs in order. */
export function tuneToRatings(
  start: Grammar,
  sheets: readonly Sheet[],
  { keep, seed }: Pick<TuneSettings, 'keep' | 'seed'>,
): { grammar: Grammar; pairs: number; before: number; after: number } {
  const names = Object.keys(start.weights);
  const lists = Array.from(gradesByResponse(sheets), ([challenge, byResponse]) => ({
    features: start
      .assess(challenge, [...byResponse.keys()])
      .map(({ features }) => names.map((name) => features[name])),
    gains: Array.from(byResponse.values(), (grades) => grades.reduce((a, b) => a + b) / grades.length),
  }));
  // Ratings are few and dear, so no pair is passed over for a wider one.
  const settings = { ...PRO_DEFAULTS, samples: PRO_DEFAULTS.keep, margin: 0 };
  const learned = learnRanking(lists, names.length, settings, seededRandom(seed));
  if (!learned) {
    throw new FreestyleError(
      'input',
      'No challenge has two responses with different ratings. Fill in the fluency and rhyme columns of a sheet from "freestyle sheet make -n 4".',
    );
  }
  const initial = Object.values(start.weights);
  const weights = blendWeights(lists, initial, [...learned], 1 - keep);
  const [before, after] = [initial, weights].map((each) => orderings(lists, each));
  return {
    grammar: start.withWeights(namedWeights(names, weights)),
    pairs: before.length,
    before: before.filter(Boolean).length,
    after: after.filter(Boolean).length,
  };
}
