// What is measured of each response.
import type { Grammar } from '../grammar/grammar.js';
import { lineOf } from '../grammar/setting.js';
import { sumOverLine } from '../lm/ngram-model.js';
import { explicitTest } from '../text/explicit.js';
import { wordsOf } from '../text/words.js';
import { type BleuCounts, bleuCounts } from './bleu.js';
import type { Challenge } from './challenges.js';
import { longestCopy } from './copying.js';
import { type RhymeFacts, rhymeFacts } from './rhyme-facts.js';
import { REFERENCE_NAME, type Reply, type Run } from './run.js';

export interface Facts extends Reply, RhymeFacts {
  readonly words: number;
  readonly challengeWords: number;
  /** Natural, over the words and the line's end. */
  readonly logProbability: number;
  readonly copied: number;
  /** Words that the challenge has too. */
  readonly echoed: number;
  readonly explicit: boolean;
  /** Each pair of neighbouring words adds one over its uses by the system, so the sum is the number of kinds. */
  readonly distinctPairs: number;
  readonly bleuCounts?: BleuCounts;
}

const pairsOf = (words: readonly string[]): string[] => words.slice(1).map((word, at) => `${words[at]} ${word}`);

export const echoedWords = (challenge: readonly string[], response: readonly string[]): number =>
  response.filter((word) => challenge.includes(word)).length;

export const isSimilarLength = (challenge: number, response: number): boolean =>
  Math.abs(response - challenge) <= Math.max(2, 0.3 * challenge);

/** One grammar judges every system, so that their figures can be compared. */
export async function factsOf(
  judge: Grammar,
  challenges: readonly Challenge[],
  { name, replies }: Run,
): Promise<(Facts | undefined)[]> {
  const { models, tables } = judge;
  const lines = replies.map((reply) => lineOf(models, reply?.text ?? ''));
  const isExplicit = await explicitTest(true);
  const uses = new Map<string, number>();
  for (const pair of lines.flatMap(({ words }) => pairsOf(words))) uses.set(pair, (uses.get(pair) ?? 0) + 1);

  return replies.map((reply, at) => {
    if (!reply) return undefined;
    const { words, ids } = lines[at];
    const challenge = wordsOf(challenges[at].text);
    const references = name === REFERENCE_NAME ? [] : challenges[at].references.map(wordsOf);
    return {
      ...reply,
      ...rhymeFacts(models.rhyme, challenge, words),
      words: words.length,
      challengeWords: challenge.length,
      logProbability: words.length > 0 ? sumOverLine(models.ngrams, ids.toReversed()) : 0,
      copied: reply.copied ?? longestCopy(models, lines[at]),
      echoed: echoedWords(challenge, words),
      explicit: ids.some((id, word) => (id >= 0 ? tables.explicit[id] : isExplicit(words[word]))),
      distinctPairs: pairsOf(words).reduce((sum, pair) => sum + 1 / (uses.get(pair) ?? 1), 0),
      bleuCounts: references.length > 0 ? bleuCounts(words, references) : undefined,
    };
  });
}
