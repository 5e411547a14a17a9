import type { Weights } from '../decode/feature.js';
import type { Response, Step } from '../grammar/response.js';

const EMPTY_SIDE = 'ε';

const ruleText = ({ challenge, response }: Step): string => `${challenge || EMPTY_SIDE}/${response || EMPTY_SIDE}`;

/** A response's derivation, rule by rule, and then what each feature adds to its score. */
export function explain({ derivation, features, score }: Response, weights: Weights): string[] {
  const leaves = derivation.map((step) => ruleText(step).replaceAll(' ', '_'));
  const tree = leaves.reduceRight((right, left) => `[${left} ${right}]`);
  const width = Math.max(...derivation.map((step) => ruleText(step).length));
  const rules = derivation.map(
    (step) => `  A → ${ruleText(step).padEnd(width)}  ${step.isLearned ? 'learned' : 'smoothed'}`,
  );
  const number = (value: number): string => value.toFixed(2).padStart(8);
  const terms = Object.entries(features)
    .filter(([, value]) => value !== 0)
    .map(
      ([name, value]) =>
        `  ${name.padEnd(16)}${number(value)} ×${number(weights[name])} =${number(value * weights[name])}`,
    );
  return [`  ${tree}`, ...rules, ...terms, `  ${'score'.padEnd(36)}${number(score)}`];
}
