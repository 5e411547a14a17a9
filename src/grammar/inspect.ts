// A grammar as text.

import { FreestyleError } from '../core/errors.js';
import { sumOf } from '../core/lists.js';
import { rowAt, rowCount } from '../core/rows.js';
import { stringAt, stringCount } from '../core/string-table.js';
import { rulesOf } from '../decode/rule-table.js';
import { arpaLines } from '../lm/arpa.js';
import { estimateNgrams } from '../lm/kneser-ney.js';
import { indexedLines, indexLines, reverseLines } from '../lm/line-index.js';
import { allWords, vocabularySize, wordAt } from '../text/vocabulary.js';
import { GRAMMAR_FORMAT } from './format.js';
import type { Grammar } from './grammar.js';
import { lineOf } from './setting.js';

const count = (value: number): string => value.toLocaleString('en');

export function summaryLines({ tables }: Grammar): string[] {
  const { settings, statistics, vocabulary, rules, ngrams, index, explicit, weights } = tables;
  const { itg } = statistics;
  const sections: Record<string, Record<string, string | number>> = {
    Settings: { 'format version': GRAMMAR_FORMAT.version, ...settings },
    Corpus: {
      verses: count(statistics.verses),
      lines: count(statistics.lines),
      words: count(sumOf(vocabulary.counts)),
      'different words': count(vocabularySize(vocabulary) - 1),
      'explicit ones': count(sumOf(explicit)),
      'rhyming pairs': count(statistics.pairs),
    },
    Grammar: {
      rules: count(rowCount(rules.targets)),
      ...(itg && {
        'straight rule': itg.straight.toFixed(4),
        'inverted rule': itg.inverted.toFixed(4),
        'log-likelihoods': itg.logLikelihoods.map((value) => value.toFixed(0)).join(' '),
      }),
    },
    'Language model': {
      tokens: count(index.sorted.length),
      ...Object.fromEntries(ngrams.levels.map((level, depth) => [`${depth + 1}-grams`, count(level.words.length)])),
    },
    Weights: weights,
  };
  return Object.entries(sections).flatMap(([title, rows]) => [
    title,
    ...Object.entries(rows).map(([name, value]) => `  ${name.padEnd(18)}${value}`),
  ]);
}

/** `challenge side ||| response side ||| scores`, for one challenge side or for all. */
export function* ruleLines(grammar: Grammar, side?: string): Generator<string> {
  const { rules, vocabulary } = grammar.tables;
  const columns = Object.entries(rules.scores);
  function* linesOf(source: string, first: number, end: number): Generator<string> {
    for (let entry = first; entry < end; entry++) {
      const target = Array.from(rowAt(rules.targets, entry), (word) => wordAt(vocabulary, word)).join(' ');
      const scores = columns.map(([name, column]) => `${name}=${column[entry].toFixed(3)}`);
      yield `${source || 'ε'} ||| ${target || 'ε'} ||| ${scores.join(' ')}`;
    }
  }
  if (side === undefined) {
    for (let at = 0; at < stringCount(rules.sources); at++)
      yield* linesOf(stringAt(rules.sources, at), rules.starts[at], rules.starts[at + 1]);
    return;
  }
  const { words } = lineOf(grammar.models, side);
  const [first, end] = rulesOf(rules, words);
  if (first === end) throw new FreestyleError('input', `The grammar has no rule for "${side}". Try a commoner word.`);
  yield* linesOf(words.join(' '), first, end);
}

/** Each rhyme with its strength, best first. */
export function rhymeLines({ models, tables }: Grammar, word: string, isExplicitAllowed: boolean): string[] {
  const rhymes = models.rhyme
    .rhymesOf(lineOf(models, word).words.at(-1) ?? '')
    .filter(({ id }) => isExplicitAllowed || !tables.explicit[id]);
  if (rhymes.length === 0)
    throw new FreestyleError('input', `The grammar knows no rhyme for "${word}". Try a grammar with more lyrics.`);
  return rhymes.map(({ id, strength }) => `${stringAt(tables.spellings, id)}\t${strength.toFixed(2)}`);
}

/** The stored model reads lines from the end, and ARPA tools read from the start, so it is estimated again that way. */
export function arpaText({ tables: { index, vocabulary } }: Grammar): Iterable<string> {
  const size = vocabularySize(vocabulary);
  return arpaLines(estimateNgrams(indexLines(reverseLines(indexedLines(index)), size), size), allWords(vocabulary));
}
