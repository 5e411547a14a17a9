import { groupByKey, rowAt } from '../core/rows.js';
import { buildRuleTable, type LearnedRule, type RuleTable } from '../decode/rule-table.js';
import { allWords, type Vocabulary } from '../text/vocabulary.js';

/** No beam that users choose looks further down a source's rules than this. */
const MOST_PER_SOURCE = 100;

/** Unordered pairs of numbered phrases, each of which gives a rule in both directions. */
export interface Pairing {
  readonly firsts: Int32Array;
  readonly seconds: Int32Array;
  readonly phraseCount: number;
  readonly wordsOf: (phrase: number) => number[];
  /** Orders the rules of one source. A rule whose worth is not above 0 is left out. */
  readonly worth: (pair: number, source: number, target: number) => number;
  readonly scores: (pair: number, source: number, target: number) => number[];
}

function* rulesBySource(pairing: Pairing): Generator<[number[], (LearnedRule & { worth: number })[]]> {
  const { firsts, seconds, phraseCount, wordsOf } = pairing;
  const [asFirst, asSecond] = [groupByKey(firsts, phraseCount), groupByKey(seconds, phraseCount)];
  for (let source = 0; source < phraseCount; source++) {
    const found: { pair: number; target: number; worth: number }[] = [];
    const consider = (pair: number, target: number): void => {
      const worth = pairing.worth(pair, source, target);
      if (worth > 0) found.push({ pair, target, worth });
    };
    for (const pair of rowAt(asFirst, source)) consider(pair, seconds[pair]);
    for (const pair of rowAt(asSecond, source)) if (firsts[pair] !== source) consider(pair, firsts[pair]);
    if (found.length === 0) continue;
    const best = found.sort((a, b) => b.worth - a.worth).slice(0, MOST_PER_SOURCE);
    yield [
      wordsOf(source),
      best.map(({ pair, target, worth }) => ({
        worth,
        target: wordsOf(target),
        scores: pairing.scores(pair, source, target),
      })),
    ];
  }
}

/** Keeps the best rules of each source, from all the pairings together. */
export function tabulateRules(
  vocabulary: Vocabulary,
  columns: readonly string[],
  pairings: readonly Pairing[],
): RuleTable {
  const words = allWords(vocabulary);
  const groups = new Map<string, (LearnedRule & { worth: number })[]>();
  for (const pairing of pairings) {
    for (const [source, rules] of rulesBySource(pairing)) {
      const key = source.map((id) => words[id]).join(' ');
      const merged = groups.get(key)?.concat(rules) ?? rules;
      groups.set(key, merged.sort((a, b) => b.worth - a.worth).slice(0, MOST_PER_SOURCE));
    }
  }
  return buildRuleTable(columns, groups);
}
