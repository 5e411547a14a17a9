// From a trained ITG to the rules that the decoder uses.

import { makeLink } from '../align/links.js';
import { sumOf } from '../core/lists.js';
import type { Bitext } from '../core/pair-table.js';
import { type Rows, RowsBuilder, rowAt, rowCount } from '../core/rows.js';
import type { RuleTable } from '../decode/rule-table.js';
import type { TrainedItg } from '../itg/train.js';
import { NO_WORD, type Vocabulary, vocabularySize } from '../text/vocabulary.js';
import { extractPhrasePairs } from './phrase-pairs.js';
import { type Pairing, tabulateRules } from './rule-lists.js';

export interface ItgRulesInput {
  readonly itg: TrainedItg;
  readonly bitext: Bitext;
  readonly vocabulary: Vocabulary;
}

/** Rules that were expected less often than this are noise. */
const LEAST_EXPECTED_COUNT = 0.1;
const LEAST_PHRASE_COUNT = 4;
/** Among millions of phrase pairs, many meet twice by chance. */
const LEAST_SEGMENT_COUNT = 3;
/** Added to both the count and the chance count of a rule, so that rare rules earn little. */
const PRIOR_COUNT = 2;
const LEAST_AFFINITY = 0.15;

const wordPairing = ({ itg: { rules }, vocabulary }: ItgRulesInput): Omit<Pairing, 'worth' | 'scores'> => ({
  firsts: rules.source,
  seconds: rules.target,
  phraseCount: vocabularySize(vocabulary),
  wordsOf: (word) => (word === NO_WORD ? [] : [word]),
});

/** The paper's grammar: lexical and singleton rules with their log probabilities. */
export function stochasticRules(input: ItgRulesInput): RuleTable {
  const { count, probability } = input.itg.rules;
  const pairing: Pairing = {
    ...wordPairing(input),
    worth: (rule) => (count[rule] >= LEAST_EXPECTED_COUNT ? probability[rule] : 0),
    scores: (rule) => [Math.log(probability[rule])],
  };
  return tabulateRules(input.vocabulary, ['translation'], [pairing]);
}

/** Scores a pair by how much more often than chance it was linked. One link is left out, as it proves nothing. */
function byAffinity(countOf: (pair: number) => number, totals: Float64Array): Pick<Pairing, 'worth' | 'scores'> {
  const grandTotal = sumOf(totals);
  const affinity = (pair: number, source: number, target: number): number =>
    Math.log((countOf(pair) - 1 + PRIOR_COUNT) / ((totals[source] * totals[target]) / grandTotal + PRIOR_COUNT));
  return {
    worth: (pair, source, target) =>
      countOf(pair) > 1 ? (affinity(pair, source, target) - LEAST_AFFINITY) * Math.sqrt(countOf(pair)) : 0,
    scores: (pair, source, target) => [affinity(pair, source, target)],
  };
}

function lexicalPairing(input: ItgRulesInput): Pairing {
  const { source, target, count } = input.itg.rules;
  const totals = new Float64Array(vocabularySize(input.vocabulary));
  const linked = (rule: number): number => (source[rule] === NO_WORD ? 0 : count[rule]);
  for (let rule = 0; rule < count.length; rule++) {
    totals[source[rule]] += linked(rule);
    if (source[rule] !== target[rule]) totals[target[rule]] += linked(rule);
  }
  return { ...wordPairing(input), ...byAffinity(linked, totals) };
}

function linkLists(partners: Rows): Rows {
  const links = new RowsBuilder();
  for (let pair = 0; pair < rowCount(partners); pair++) {
    rowAt(partners, pair).forEach((partner, position) => {
      if (partner >= 0) links.push(makeLink(position, partner));
    });
    links.endRow();
  }
  return links.build();
}

/** Multi-word rules: the pairs of spans that the best biparses keep together. */
function segmentalPairing({ itg, bitext }: ItgRulesInput): Pairing {
  const { phrases, pairs, totals } = extractPhrasePairs(bitext, linkLists(itg.links), LEAST_PHRASE_COUNT);
  const [firsts, seconds] = [pairs.pairs.firsts.view(), pairs.pairs.seconds.view()];
  const isWord = (phrase: number): boolean => phrases.pairs.firsts.values[phrase] < 0;
  const countOf = (pair: number): number =>
    pairs.counts.values[pair] < LEAST_SEGMENT_COUNT ||
    firsts[pair] === seconds[pair] ||
    (isWord(firsts[pair]) && isWord(seconds[pair]))
      ? 0
      : pairs.counts.values[pair];
  return {
    firsts,
    seconds,
    phraseCount: totals.length,
    wordsOf: (phrase) => phrases.wordsOf(phrase),
    ...byAffinity(countOf, totals),
  };
}

/** The default grammar: lexical and segmental rules, scored against chance. A pair with no rule scores 0. */
export function affinityRules(input: ItgRulesInput): RuleTable {
  return tabulateRules(input.vocabulary, ['affinity'], [lexicalPairing(input), segmentalPairing(input)]);
}
