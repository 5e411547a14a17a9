import { stringAt } from '../core/string-table.js';
import type { Analysis } from '../decode/decoder.js';
import type { FeatureValues, RuleUse, Weights } from '../decode/feature.js';
import type { Line } from '../decode/task.js';
import { bigramNode } from '../lm/ngram-model.js';
import { Joint } from '../text/encode.js';
import { spellLine } from '../text/spell.js';
import type { GrammarTables } from './format.js';

/** One rule of a derivation. */
export interface Step {
  /** Words with spaces between them. One side is empty for a singleton. */
  readonly challenge: string;
  readonly response: string;
  /** False for a smoothing rule. */
  readonly isLearned: boolean;
}

export interface Response {
  readonly text: string;
  /** The weighted sum of `features`. */
  readonly score: number;
  readonly features: FeatureValues;
  /** Pairs of a challenge word and a response word, each counted from 0. */
  readonly links: [number, number][];
  /** The rules, from left to right. Straight rules join them. */
  readonly derivation: Step[];
}

/** The words of a rule are linked in step from its right edge, and any left over to the other side's first word. */
function linksOf(derivation: readonly RuleUse[]): [number, number][] {
  const links: [number, number][] = [];
  let start = 0;
  for (const { from, to, target } of derivation) {
    const end = start + target.length;
    const count = from < to && start < end ? Math.max(to - from, target.length) : 0;
    for (let back = count; back > 0; back--) links.push([Math.max(from, to - back), Math.max(start, end - back)]);
    start = end;
  }
  return links;
}

/** `written` spells the words that the grammar does not know. */
export function describeResponse(
  tables: GrammarTables,
  weights: Weights,
  challenge: Line,
  analysis: Analysis,
  written: readonly string[] = [],
): Response {
  const { words, features, derivation } = analysis;
  const spellings = words.map((word, at) => (word < 0 ? written[at] : stringAt(tables.spellings, word)));
  const jointBefore = (at: number): number =>
    tables.joints[bigramNode(tables.ngrams, words[at], words[at - 1])] ?? Joint.space;
  const unused = [...spellings];
  return {
    text: spellLine(spellings, jointBefore),
    score: Object.entries(features).reduce((sum, [name, value]) => sum + weights[name] * value, 0),
    features,
    links: linksOf(derivation),
    derivation: derivation.map(({ from, to, target, entry }) => ({
      challenge: challenge.words.slice(from, to).join(' '),
      response: unused.splice(0, target.length).join(' '),
      isLearned: entry >= 0,
    })),
  };
}
