import { NO_WORD } from '../text/vocabulary.js';
import type { FeatureValues, RuleFeature, RuleUse, Weights } from './feature.js';
import { ruleFeatures } from './features/rules.js';
import { LONGEST_PHRASE, type RuleTable, rulesOf } from './rule-table.js';
import type { Task } from './task.js';

/** A hyperedge: it leads from the chart's cell `to` of a suffix to cell `from` of that suffix with `target` in front. */
export interface Edge extends RuleUse {
  readonly score: number;
}

/** A trie over response phrases, from the left. */
export interface Phrase {
  /** The rules that write this phrase, and those that end with it and have `word` to add next. */
  readonly edges: Edge[];
  readonly unfinished: { readonly edge: Edge; readonly word: number }[];
  longer?: Map<number, Phrase>;
}

/** In the target of a smoothing rule: whichever word is written. */
export const ANY_WORD = -2;

/** The rules that apply to one challenge, weighted. */
export class Forest {
  readonly phrases: Phrase = { edges: [], unfinished: [] };
  /** The learned edges that write a word, by their `to`. */
  readonly learned: Edge[][];
  /** By `from`: the best way to leave a word out, and the smoothing rules that add, rewrite and copy one. */
  readonly deletions: Edge[];
  readonly insertions: Edge[];
  readonly rewrites: Edge[];
  readonly copies: Edge[];
  /** The best rule score for the challenge up to each position. */
  readonly outside: number[] = [0];
  private readonly features: [name: string, value: RuleFeature, weight: number][];

  constructor(
    private readonly task: Task,
    table: RuleTable,
    weights: Weights,
    rulesPerSpan: number,
  ) {
    const { words, ids } = task.challenge;
    this.features = Object.entries(ruleFeatures(table))
      .filter(([name]) => Object.hasOwn(weights, name))
      .map(([name, value]) => [name, value, weights[name]]);
    this.deletions = ids.map((_, at) => this.edge(at, at + 1, [], -1));
    this.rewrites = ids.map((_, at) => this.edge(at, at + 1, [ANY_WORD], -1));
    this.copies = ids.map((word, at) => (word > NO_WORD ? this.edge(at, at + 1, [word], -1) : this.rewrites[at]));
    this.insertions = [...ids, 0].map((_, at) => this.edge(at, at, [ANY_WORD], -1));
    this.learned = this.insertions.map(() => []);

    const { starts, values } = table.targets;
    for (let to = 0; to <= words.length; to++) {
      for (let from = to; from >= Math.max(0, to - LONGEST_PHRASE); from--) {
        const [first, end] = rulesOf(table, words.slice(from, to));
        for (let entry = first; entry < Math.min(end, first + rulesPerSpan); entry++) {
          const target: number[] = [];
          for (let at = starts[entry]; at < starts[entry + 1]; at++) target.push(values[at]);
          if (!target.some((word) => task.blocked[word])) this.add(this.edge(from, to, target, entry));
        }
      }
      if (to === 0) continue;
      const covering = [
        this.deletions[to - 1],
        this.rewrites[to - 1],
        ...this.learned[to].filter(({ from }) => from < to),
      ];
      this.outside[to] = covering.reduce(
        (best, { from, score }) => Math.max(best, this.outside[from] + score),
        -Infinity,
      );
    }
  }

  values(uses: readonly RuleUse[]): FeatureValues {
    return Object.fromEntries(
      this.features.map(([name, value]) => [name, uses.reduce((sum, use) => sum + value(use, this.task), 0)]),
    );
  }

  private edge(from: number, to: number, target: readonly number[], entry: number): Edge {
    const edge = { from, to, target, entry, score: 0 };
    for (const feature of this.features) edge.score += feature[2] * feature[1](edge, this.task);
    return edge;
  }

  private add(edge: Edge): void {
    const { from, to, target } = edge;
    if (target.length === 0) {
      if (edge.score > this.deletions[from].score) this.deletions[from] = edge;
      return;
    }
    this.learned[to].push(edge);
    this.phraseOf(target, 0).edges.push(edge);
    for (let start = 1; start < target.length; start++)
      this.phraseOf(target, start).unfinished.push({ edge, word: target[start - 1] });
  }

  private phraseOf(words: readonly number[], start: number): Phrase {
    let phrase = this.phrases;
    for (let at = start; at < words.length; at++) {
      phrase.longer ??= new Map();
      if (!phrase.longer.has(words[at])) phrase.longer.set(words[at], { edges: [], unfinished: [] });
      phrase = phrase.longer.get(words[at]) as Phrase;
    }
    return phrase;
  }
}
