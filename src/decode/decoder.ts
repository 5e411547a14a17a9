import { NO_WORD, vocabularySize } from '../text/vocabulary.js';
import { selectBeam } from './beam.js';
import { derivationOf, fillCells } from './chart.js';
import { type Lane, pruneCube } from './cube.js';
import { pickDistinct } from './distinct.js';
import type { FeatureMaker, FeatureValues, RuleUse, Weights } from './feature.js';
import { Forest } from './forest.js';
import { Outlook } from './outlook.js';
import { Proposer } from './proposals.js';
import { Scorer } from './scorer.js';
import { Suffix } from './suffix.js';
import type { Models, Task } from './task.js';

export const MOST_BEAM = 1000;
export const MOST_INCLUDED = 4;

/** For each place in the beam: extensions scored, outlooks taken, lines finished, and lines reviewed. */
const TRIES_PER_PLACE = 3.5;
const OUTLOOKS_PER_PLACE = 1.6;
const FINISHED_PER_PLACE = 0.4;
const REVIEWED_PER_PLACE = 0.3;
/** The search is shared out among at least this many end words. */
const LEAST_END_WORDS = 3;
const END_WORDS_PER_RESPONSE = 1.6;
/** The first words decide the rhyme, and few of them lead anywhere, so their beams are wider. */
const WIDENING: Readonly<Record<number, number>> = { 2: 1.6, 3: 1.3 };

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

const byPriority = (a: Suffix, b: Suffix): number => b.priority - a.priority;

/** The search for one task. It writes lines from the last word to the first, a word a round. */
export class Decoder {
  private readonly forest: Forest;
  private readonly scorer: Scorer;
  private readonly endWords: number;

  constructor(
    private readonly models: Models,
    private readonly task: Task,
    private readonly settings: SearchSettings,
  ) {
    this.endWords = Math.max(LEAST_END_WORDS, END_WORDS_PER_RESPONSE * task.count);
    this.forest = new Forest(task, models.rules, settings.weights, settings.beam);
    this.scorer = new Scorer(task, models, settings.weights, settings.guards);
  }

  /** The best lines that were finished, best first, with its whole score as `priority`. */
  search(): Suffix[] {
    const { task, forest, models } = this;
    const { include, lengths, count } = task;
    const { beam } = this.settings;
    const guide = this.scorer.guide(new Float32Array(vocabularySize(models.vocabulary)));
    for (const { target, score } of forest.learned.flat()) if (score > 0) guide.gains[target[0]] += 0.25 * score;
    const proposer = new Proposer(models, forest, guide, Math.ceil(beam / 4));
    const outlook = guide.spliceGains.some(Boolean) ? new Outlook(models, lengths, guide) : undefined;
    const finished: Suffix[] = [];
    // A beam for each number of required words that are in, so that suffixes which lack one never crowd out the rest.
    let beams: Suffix[][] = [[this.emptySuffix()], ...include.map(() => [])];

    for (let length = 1; length <= lengths.most; length++) {
      const size = Math.ceil(beam * (WIDENING[length] ?? 1));
      const grown = this.grow(beams, proposer, TRIES_PER_PLACE * size);
      const opening = (suffix: Suffix): number => suffix.score + suffix.inside[0] + proposer.openingGain(suffix);
      const complete =
        length < lengths.least
          ? []
          : grown[include.length].filter(({ syllables }) => syllables === (task.syllables ?? syllables));
      const finishing = selectBeam(complete, Math.ceil(FINISHED_PER_PLACE * size), this.endWords, opening);
      beams = grown.map((suffixes) => (length < lengths.most ? this.narrow(suffixes, size, outlook) : []));
      this.read([...new Set([...beams.flat(), ...finishing])]);
      finished.push(...finishing.map((suffix) => this.finish(suffix)));
    }
    const lines = finished.filter(({ priority }) => priority > -Infinity).sort(byPriority);
    if (!models.networks) return lines;
    const best = lines.slice(0, Math.ceil(REVIEWED_PER_PLACE * beam));
    const shortlist = [...new Set([...best, ...pickDistinct(lines, count)])];
    return this.review(shortlist).sort(byPriority);
  }

  /** Scores given words as the response, whether or not the search would allow them. */
  force(words: readonly number[]): Suffix {
    let suffix = this.emptySuffix();
    for (const word of words.toReversed()) {
      suffix = this.scoreWord(suffix, word);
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

  private grow(beams: readonly Suffix[][], proposer: Proposer, budget: number): Suffix[][] {
    const { include, endings } = this.task;
    const rhymeWeight = (this.settings.weights.endRhyme ?? 0) + (this.settings.weights.perfectRhyme ?? 0);
    const missing = (suffix: Suffix): number[] => include.filter((word) => !suffix.has(word));
    const mayEnd = (rest: Suffix, word: number): boolean => rest.length > 0 || !endings || endings.has(word);
    return beams.map((beam, included) => {
      const lanes: Lane[] = [];
      for (const suffix of beam) {
        if (suffix.length > 0 || !endings) proposer.propose(suffix, lanes);
        else
          lanes.push(
            proposer.proposeAmong(suffix, endings.keys(), budget, (word) => rhymeWeight * (endings.get(word) ?? 0)),
          );
      }
      for (const suffix of beams[included - 1] ?? [])
        lanes.push(proposer.proposeAmong(suffix, missing(suffix), include.length));
      return pruneCube(lanes, budget, this.endWords, (rest, word) => {
        if (!mayEnd(rest, word)) return undefined;
        const suffix = this.scoreWord(rest, word);
        const isInPlace = include.length === 0 || include.length - missing(suffix).length === included;
        return isInPlace && suffix.score > -Infinity ? suffix : undefined;
      });
    });
  }

  private narrow(suffixes: readonly Suffix[], size: number, outlook?: Outlook): Suffix[] {
    const best = (among: readonly Suffix[], count: number): Suffix[] =>
      selectBeam(among, count, this.endWords, ({ priority }) => priority);
    if (!outlook) return best(suffixes, size);
    const hopeful = best(suffixes, Math.ceil(OUTLOOKS_PER_PLACE * size));
    for (const suffix of hopeful) suffix.priority += outlook.of(suffix);
    return best(hopeful, size);
  }

  private emptySuffix(): Suffix {
    const empty = new Suffix(this.models);
    empty.priority = fillCells(this.forest, empty);
    this.read([empty]);
    return empty;
  }

  private scoreWord(rest: Suffix, word: number): Suffix {
    const suffix = new Suffix(this.models, word, rest);
    suffix.score = rest.score + this.scorer.word(suffix);
    suffix.priority = suffix.score + fillCells(this.forest, suffix);
    return suffix;
  }

  private finish(words: Suffix): Suffix {
    const line = new Suffix(this.models, NO_WORD, words);
    line.score = words.score + this.scorer.line(line);
    line.priority = line.score + words.inside[0];
    return line;
  }

  private review(lines: Suffix[]): Suffix[] {
    const scores = this.models.networks?.forward.scoreLines(lines.map((line) => line.words()));
    for (const [at, line] of lines.entries()) {
      line.forward = scores?.[at];
      line.priority += this.scorer.review(line);
    }
    return lines;
  }

  /** Has the network read the first word of suffixes of one length, all in one batch. */
  private read(suffixes: readonly Suffix[]): void {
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
