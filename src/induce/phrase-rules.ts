// The phrase table of the paper's comparison system.
import { sourceOf, targetOf } from '../align/links.js';
import type { Bitext } from '../core/pair-table.js';
import { type Rows, rowAt, rowCount } from '../core/rows.js';
import type { RuleTable } from '../decode/rule-table.js';
import { NO_WORD, type Vocabulary, vocabularySize } from '../text/vocabulary.js';
import { extractPhrasePairs, PairCounts } from './phrase-pairs.js';
import { tabulateRules } from './rule-lists.js';

export interface PhraseRulesInput {
  readonly bitext: Bitext;
  readonly links: Rows;
  readonly vocabulary: Vocabulary;
}

const LEAST_PHRASE_COUNT = 2;
const LEAST_PROBABILITY = 1e-7;

/** Gives p(word | given) from the links in both directions. An unlinked word is given `NO_WORD`. */
function wordTranslations({ bitext, links, vocabulary }: PhraseRulesInput): (word: number, given: number) => number {
  const counts = new PairCounts();
  const totals = new Float64Array(vocabularySize(vocabulary));
  const count = (given: number, word: number): void => {
    counts.add(given, word);
    totals[given]++;
  };
  for (let pair = 0; pair < rowCount(links); pair++) {
    const sides = [rowAt(bitext.source, pair), rowAt(bitext.target, pair)];
    const linked = [new Set<number>(), new Set<number>()];
    for (const link of rowAt(links, pair)) {
      const [from, to] = [sourceOf(link), targetOf(link)];
      linked[0].add(from);
      linked[1].add(to);
      count(sides[0][from], sides[1][to]);
      count(sides[1][to], sides[0][from]);
    }
    for (const [side, words] of sides.entries())
      for (const [at, word] of words.entries()) if (!linked[side].has(at)) count(NO_WORD, word);
  }
  return (word, given) => counts.countOf(given, word) / (totals[given] || 1);
}

/** Phrase probabilities and lexical weights, each in both directions. */
export function phraseRules(input: PhraseRulesInput): RuleTable {
  const { phrases, pairs, totals } = extractPhrasePairs(input.bitext, input.links, LEAST_PHRASE_COUNT);
  const translation = wordTranslations(input);
  const wordsOf = (phrase: number): number[] => phrases.wordsOf(phrase);
  // Each word is explained by the word of the other side, or the lack of one, that explains it best.
  const lexicalWeight = (phrase: number, given: number): number => {
    const causes = [NO_WORD, ...wordsOf(given)];
    const best = (word: number): number =>
      Math.max(LEAST_PROBABILITY, ...causes.map((cause) => translation(word, cause)));
    return wordsOf(phrase).reduce((sum, word) => sum + Math.log(best(word)), 0);
  };
  const countOf = (pair: number, source: number, target: number): number =>
    pairs.counts.values[pair] * (source === target ? 2 : 1);
  const pairing = {
    firsts: pairs.pairs.firsts.view(),
    seconds: pairs.pairs.seconds.view(),
    phraseCount: totals.length,
    wordsOf,
    worth: countOf,
    scores: (pair: number, source: number, target: number): number[] => [
      Math.log(countOf(pair, source, target) / totals[source]),
      Math.log(countOf(pair, source, target) / totals[target]),
      lexicalWeight(target, source),
      lexicalWeight(source, target),
    ],
  };
  return tabulateRules(input.vocabulary, ['forward', 'backward', 'forwardLexical', 'backwardLexical'], [pairing]);
}
