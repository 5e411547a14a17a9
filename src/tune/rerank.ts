import { FreestyleError } from '../core/errors.js';
import { placeOfBest } from '../core/lists.js';
import type { Random } from '../core/random.js';
import { type BleuCounts, BleuTarget, bleu, smoothedBleu, tokensOf } from '../evaluate/bleu.js';
import { NgramIndex } from '../evaluate/ngrams.js';
import { type AddedFeature, LENGTH } from './added-features.js';
import { placeByVote } from './consensus.js';
import { chosenCounts, fitOneWeight } from './corpus-search.js';
import type { Nbest, Weights } from './nbest.js';
import { dot, learnRanking, type ProSettings } from './pro.js';

export interface PreparedList {
  readonly texts: readonly string[];
  readonly features: readonly (readonly number[])[];
  /** Empty without references. */
  readonly counts: readonly BleuCounts[];
}

export interface PreparedLists {
  readonly names: readonly string[];
  readonly lists: readonly PreparedList[];
}

export interface ListContext {
  readonly added?: readonly AddedFeature[];
  /** A line for each list. */
  readonly sources?: readonly string[];
  /** One or more lines for each list. */
  readonly references?: readonly (readonly string[])[];
}

/** Among the weights, a switch and no feature: unless it is 0, the reranked candidates vote. */
export const VOTE = 'Rerank.vote';
/** In BLEU. The weights are fitted to the lists that they are judged on, which flatters them by about this much. */
const FLATTERY = 0.3;

export function prepareLists(nbest: Nbest, { added = [], sources, references }: ListContext): PreparedLists {
  const lists = nbest.lists.map(({ candidates }, list): PreparedList => {
    const texts = candidates.map(({ text }) => text);
    const index = new NgramIndex();
    const words = texts.map(tokensOf);
    const grams = words.map((line) => index.add(line));
    const listText = { words, grams, gramKinds: index.size, source: tokensOf(sources?.[list] ?? '') };
    const columns = added.map((feature) => feature.of(listText));
    const target = references && BleuTarget.ofReferences(index, references[list].map(tokensOf));
    return {
      texts,
      features: candidates.map(({ features }, at) => features.concat(columns.map((column) => column[at]))),
      counts: target ? grams.map((line) => target.count(line)) : [],
    };
  });
  return { names: [...nbest.names, ...added.map(({ name }) => name)], lists };
}

/** PRO on smoothed BLEU. Lines judged one by one say little of the corpus's length, so its weight is then refitted. */
function fitWeights({ names, lists }: PreparedLists, settings: ProSettings, random: Random): Weights {
  const ranked = lists.map(({ features, counts }) => ({ features, gains: counts.map(smoothedBleu) }));
  const weights = learnRanking(ranked, names.length, settings, random);
  if (!weights) {
    throw new FreestyleError(
      'input',
      `No two candidates of a list differ both in features and by more than ${settings.margin} in smoothed BLEU, so there is nothing to learn. Check that the references belong to these lists, or lower --margin.`,
    );
  }
  const length = names.indexOf(LENGTH.name);
  if (length >= 0) weights[length] = fitOneWeight(lists, weights, length);
  return new Map(names.map((name, at) => [name, weights[at]]));
}

/** The place of the best candidate in each list. A feature with no weight counts for nothing. */
export function chooseBest({ names, lists }: PreparedLists, weights: Weights): number[] {
  const vector = names.map((name) => weights.get(name) ?? 0);
  return lists.map(({ texts, features }) => {
    const scores = features.map((values) => dot(vector, values));
    return weights.get(VOTE) ? placeByVote(texts, scores) : placeOfBest(scores);
  });
}

/** Gives the weights and their BLEU on these lists. A vote evens out weak features, but would overrule strong ones. */
export function learnWeights(
  prepared: PreparedLists,
  settings: ProSettings & { readonly plain?: boolean },
  random: Random,
): { weights: Weights; score: number } {
  const scored = (weights: Weights): { weights: Weights; score: number } => ({
    weights,
    score: bleu(chosenCounts(prepared.lists, chooseBest(prepared, weights))),
  });
  const alone = scored(fitWeights(prepared, settings, random));
  if (settings.plain) return alone;
  const voted = scored(new Map(alone.weights).set(VOTE, 1));
  return voted.score > alone.score - FLATTERY ? voted : alone;
}
