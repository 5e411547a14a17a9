import type { RuleFeature } from '../feature.js';
import type { RuleTable } from '../rule-table.js';

const RULE_SHAPES: Record<string, RuleFeature> = {
  singleton: ({ from, to, target }) => Number(from === to || target.length === 0),
  /** Words that a rule maps to themselves. */
  reflexive: ({ from, to, target }, { challenge }) => {
    let count = 0;
    for (let at = from; at < to; at++) count += Number(target.includes(challenge.ids[at]));
    return count;
  },
  segmental: ({ from, to, target }) => Number(to - from > 1 || target.length > 1),
  smoothed: ({ entry }) => Number(entry < 0),
};

/** The features of a rule's shape, and one for each column of the table. */
export function ruleFeatures({ scores }: RuleTable): Record<string, RuleFeature> {
  const columns = Object.entries(scores).map(([name, column]): [string, RuleFeature] => [
    name,
    ({ entry }) => (entry < 0 ? 0 : column[entry]),
  ]);
  return { ...Object.fromEntries(columns), ...RULE_SHAPES };
}
