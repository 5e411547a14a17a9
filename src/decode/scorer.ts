import type { Feature, FeatureMaker, FeatureValues, Guide, Weights } from './feature.js';
import { FEATURES } from './features/index.js';
import type { Suffix } from './suffix.js';
import type { Models, Task } from './task.js';

interface Weighted {
  readonly feature: Feature;
  readonly weight: number;
  /** Guards have none. */
  readonly name?: string;
}

type Term<Input> = { readonly value: (input: Input) => number; readonly weight: number };

function weightedSum<Input>(terms: readonly Term<Input>[], input: Input): number {
  let sum = 0;
  for (let at = 0; at < terms.length && sum > -Infinity; at++) sum += terms[at].weight * terms[at].value(input);
  return sum;
}

/** The log-linear model over a response's words, for one task. A feature with no weight is left out. */
export class Scorer {
  private readonly all: Weighted[];
  private readonly endingTerms: Term<number>[];
  private readonly wordTerms: Term<Suffix>[];
  private readonly lineTerms: Term<Suffix>[];
  private readonly reviewTerms: Term<readonly number[]>[];

  constructor(task: Task, models: Models, weights: Weights, guards: readonly FeatureMaker[]) {
    const names = Object.keys(weights).filter((name) => Object.hasOwn(FEATURES, name));
    this.all = [
      ...guards.map((make) => ({ feature: make(task, models), weight: 1 })),
      ...names.map((name) => ({ feature: FEATURES[name](task, models), weight: weights[name], name })),
    ];
    const terms = <Input>(part: (feature: Feature) => Term<Input>['value'] | undefined): Term<Input>[] =>
      this.all.flatMap(({ feature, weight }) => {
        const value = part(feature);
        return value && weight !== 0 ? [{ value, weight }] : [];
      });
    this.endingTerms = terms((feature) => feature.ending);
    this.wordTerms = terms((feature) => feature.word);
    this.lineTerms = terms((feature) => feature.line);
    this.reviewTerms = terms((feature) => feature.review);
  }

  ending(word: number): number {
    return weightedSum(this.endingTerms, word);
  }

  /** What a suffix adds to the score of its rest. */
  word(suffix: Suffix): number {
    return weightedSum(this.wordTerms, suffix) + (suffix.length === 1 ? this.ending(suffix.word) : 0);
  }

  line(line: Suffix): number {
    return weightedSum(this.lineTerms, line);
  }

  review({ forward }: Suffix): number {
    return forward ? weightedSum(this.reviewTerms, forward) : 0;
  }

  guide(gains: Float32Array): Guide {
    const guide: Guide = {
      gains,
      ngramWeight: 0,
      familiarWeight: 0,
      easeWeight: 0,
      rarityWeight: 0,
      spliceGains: [0, 0, 0, 0],
      wantedVowel: () => -1,
      vowelGain: 0,
    };
    for (const { feature, weight } of this.all) feature.guide?.(guide, weight);
    return guide;
  }

  values(line: Suffix): FeatureValues {
    const values: FeatureValues = {};
    for (const { feature, name } of this.all) {
      if (!name) continue;
      values[name] =
        (feature.ending?.(line.lastWord) ?? 0) +
        (feature.line?.(line) ?? 0) +
        ((line.forward && feature.review?.(line.forward)) ?? 0);
      for (let at = line.rest; at.length > 0; at = at.rest) values[name] += feature.word?.(at) ?? 0;
    }
    return values;
  }
}
