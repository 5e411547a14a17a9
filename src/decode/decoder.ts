import { NO_WORD } from '../text/vocabulary.js';
import { derivationOf, fillCells } from './chart.js';
import type { FeatureMaker, FeatureValues, RuleUse, Weights } from './feature.js';
import { Forest } from './forest.js';
import { Scorer } from './scorer.js';
import { Suffix } from './suffix.js';
import type { Models, Task } from './task.js';

export const MOST_BEAM = 1000;
export const MOST_INCLUDED = 4;

/** The network holds the states of two rounds at a time. */
const SLOTS_PER_ROUND = 2 * MOST_BEAM * (MOST_INCLUDED + 1) + 4;
export const NETWORK_SLOTS = 2 * SLOTS_PER_ROUND;

export interface SearchSettings {
  readonly weights: Weights;
  readonly guards: readonly FeatureMaker[];
  readonly beam: number;
}

export interface Analysis {
  readonly words: readonly number[];
  readonly features: FeatureValues;
  readonly derivation: readonly RuleUse[];
}

/** Builds and scores the lines of one task, a word at a time. search.ts decides which. */
export class Decoder {
  readonly forest: Forest;
  readonly scorer: Scorer;

  constructor(
    readonly models: Models,
    readonly task: Task,
    readonly settings: SearchSettings,
  ) {
    this.forest = new Forest(task, models.rules, settings.weights, settings.beam);
    this.scorer = new Scorer(task, models, settings.weights, settings.guards);
  }

  /** Scores given words as the response, whether or not the search would allow them. */
  force(words: readonly number[]): Suffix {
    let suffix = this.emptySuffix();
    for (const word of words.toReversed()) {
      suffix = this.extend(suffix, word);
      this.read([suffix]);
    }
    return this.review([this.finish(suffix)])[0];
  }

  /** The score here of a line that `force` gave for another task. What the language models said of it is reused. */
  rescore(line: Suffix): number {
    const scoreWords = (suffix: Suffix): number => {
      const score = suffix.length === 0 ? 0 : scoreWords(suffix.rest) + this.scorer.word(suffix);
      fillCells(this.forest, suffix);
      return score;
    };
    return scoreWords(line.rest) + this.scorer.line(line) + this.scorer.review(line) + line.rest.inside[0];
  }

  analyse(line: Suffix): Analysis {
    const derivation = derivationOf(this.forest, line.rest);
    return {
      words: line.words(),
      features: { ...this.forest.values(derivation), ...this.scorer.values(line) },
      derivation,
    };
  }

  emptySuffix(): Suffix {
    const empty = new Suffix(this.models);
    empty.priority = fillCells(this.forest, empty);
    this.read([empty]);
    return empty;
  }

  /** `rest` must have been read. */
  extend(rest: Suffix, word: number): Suffix {
    const suffix = new Suffix(this.models, word, rest);
    suffix.score = rest.score + this.scorer.word(suffix);
    suffix.priority = suffix.score + fillCells(this.forest, suffix);
    return suffix;
  }

  finish(words: Suffix): Suffix {
    const line = new Suffix(this.models, NO_WORD, words);
    line.score = words.score + this.scorer.line(line);
    line.priority = line.score + words.inside[0];
    return line;
  }

  /** Adds what the forward network makes of finished lines. */
  review(lines: Suffix[]): Suffix[] {
    const scores = this.models.networks?.forward.scoreLines(lines.map((line) => line.words()));
    for (const [at, line] of lines.entries()) {
      line.forward = scores?.[at];
      line.priority += this.scorer.review(line);
    }
    return lines;
  }

  /** Has the network read the first word of suffixes of one length, all in one batch. */
  read(suffixes: readonly Suffix[]): void {
    const network = this.models.networks?.backward;
    if (!network || suffixes.length === 0) return;
    const first = (suffixes[0].length % 2) * SLOTS_PER_ROUND;
    for (const [at, suffix] of suffixes.entries()) {
      network.load(first + at, suffix.word, suffix.rest.slot);
      suffix.slot = first + at;
    }
    network.run(first, suffixes.length);
  }
}
