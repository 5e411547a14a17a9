import { type Rows, RowsBuilder } from '../core/rows.js';
import { buildStringTable, findString, type StringTable } from '../core/string-table.js';

/** The most words on either side of a rule. */
export const LONGEST_PHRASE = 3;

/** Learned rules, grouped by their challenge side, each group's best first. Either side may be empty. */
export interface RuleTable {
  /** Challenge sides, as words with spaces between them. */
  readonly sources: StringTable;
  /** The rules of source `s` run from `starts[s]` up to `starts[s + 1]`. */
  readonly starts: Int32Array;
  readonly targets: Rows;
  /** A column for each feature that the rules carry. */
  readonly scores: Readonly<Record<string, Float32Array>>;
}

export interface LearnedRule {
  readonly target: ArrayLike<number>;
  /** One for each column. */
  readonly scores: readonly number[];
}

export function buildRuleTable(
  columns: readonly string[],
  groups: Iterable<readonly [string, readonly LearnedRule[]]>,
): RuleTable {
  const sources: string[] = [];
  const starts = [0];
  const targets = new RowsBuilder();
  const scores = columns.map((): number[] => []);
  for (const [source, rules] of groups) {
    if (rules.length === 0) continue;
    for (const rule of rules) {
      targets.addRow(rule.target);
      for (const [column, score] of rule.scores.entries()) scores[column].push(score);
    }
    sources.push(source);
    starts.push(targets.rowCount);
  }
  return {
    sources: buildStringTable(sources),
    starts: Int32Array.from(starts),
    targets: targets.build(),
    scores: Object.fromEntries(columns.map((name, column) => [name, Float32Array.from(scores[column])])),
  };
}

/** The first of the rules that rewrite `words`, and the one after the last. */
export function rulesOf({ sources, starts }: RuleTable, words: readonly string[]): [first: number, end: number] {
  const source = findString(sources, words.join(' '));
  return source < 0 ? [0, 0] : [starts[source], starts[source + 1]];
}
