// The beam search. It writes lines from the last word to the first, a word a round.
import { vocabularySize } from '../text/vocabulary.js';
import { selectBeam } from './beam.js';
import { type Lane, pruneCube } from './cube.js';
import type { Decoder } from './decoder.js';
import { pickDistinct } from './distinct.js';
import { Outlook } from './outlook.js';
import { Proposer } from './proposals.js';
import type { Suffix } from './suffix.js';

/** For each place in the beam: words ranked in a context, extensions scored, outlooks, lines finished, lines reviewed. */
const PER_PLACE = { ranked: 0.25, tried: 3.5, foreseen: 1.6, finished: 0.55, reviewed: 0.3 };
/** The first words decide the rhyme, and few of them lead anywhere, so their beams are wider. */
const WIDENING: Readonly<Record<number, number>> = { 2: 1.6, 3: 1.3 };
/** The search is shared out among at least this many end words. */
const LEAST_END_WORDS = 3;
const END_WORDS_PER_RESPONSE = 1.6;
/** A rule pays only where its word stands opposite its challenge side, which is seldom. */
const RULE_HOPE = 0.25;

const byPriority = (a: Suffix, b: Suffix): number => b.priority - a.priority;

class Search {
  private readonly proposer: Proposer;
  private readonly outlook?: Outlook;
  private readonly endWords: number;

  constructor(private readonly decoder: Decoder) {
    const { models, task, forest, scorer, settings } = decoder;
    const guide = scorer.guide(new Float32Array(vocabularySize(models.vocabulary)));
    for (const { target, score } of forest.learned.flat()) guide.gains[target[0]] += RULE_HOPE * Math.max(score, 0);
    this.proposer = new Proposer(models, forest, guide, Math.ceil(PER_PLACE.ranked * settings.beam));
    this.outlook = guide.spliceGains.some(Boolean) ? new Outlook(models, task.lengths, guide) : undefined;
    this.endWords = Math.max(LEAST_END_WORDS, END_WORDS_PER_RESPONSE * task.count);
  }

  finishedLines(): Suffix[] {
    const { decoder } = this;
    const { include, lengths } = decoder.task;
    const finished: Suffix[] = [];
    // A beam for each number of required words that are in, so that suffixes which lack one never crowd out the rest.
    let beams: Suffix[][] = [[decoder.emptySuffix()], ...include.map(() => [])];
    for (let length = 1; length <= lengths.most; length++) {
      const size = Math.ceil(decoder.settings.beam * (WIDENING[length] ?? 1));
      const grown = beams.map((_, included) => this.grow(beams, included, PER_PLACE.tried * size));
      const finishing = length < lengths.least ? [] : this.bestToFinish(grown[include.length], size);
      beams = grown.map((suffixes) => (length < lengths.most ? this.narrow(suffixes, size) : []));
      decoder.read([...new Set([...beams.flat(), ...finishing])]);
      finished.push(...finishing.map((suffix) => decoder.finish(suffix)));
    }
    return finished.filter(({ priority }) => priority > -Infinity);
  }

  /** The suffixes, one word longer, that have `included` of the required words. */
  private grow(beams: readonly Suffix[][], included: number, budget: number): Suffix[] {
    const { decoder, proposer } = this;
    const { include, endings } = decoder.task;
    const { endRhyme = 0, perfectRhyme = 0 } = decoder.settings.weights;
    const rhymeGain = (word: number): number => (endRhyme + perfectRhyme) * (endings?.get(word) ?? 0);
    const missing = (suffix: Suffix): number[] => include.filter((word) => !suffix.has(word));
    const lanes: Lane[] = [];
    for (const suffix of beams[included]) {
      if (suffix.length === 0 && endings) lanes.push(proposer.proposeAmong(suffix, endings.keys(), budget, rhymeGain));
      else proposer.propose(suffix, lanes);
    }
    for (const suffix of beams[included - 1] ?? []) {
      lanes.push(proposer.proposeAmong(suffix, missing(suffix), include.length));
    }
    return pruneCube(lanes, budget, this.endWords, (rest, word) => {
      if (rest.length === 0 && endings && !endings.has(word)) return undefined;
      const suffix = decoder.extend(rest, word);
      const isInPlace = include.length === 0 || include.length - missing(suffix).length === included;
      return isInPlace && suffix.score > -Infinity ? suffix : undefined;
    });
  }

  private bestToFinish(suffixes: readonly Suffix[], size: number): Suffix[] {
    const { syllables } = this.decoder.task;
    const complete = suffixes.filter((suffix) => suffix.syllables === (syllables ?? suffix.syllables));
    const asLine = (suffix: Suffix): number => suffix.score + suffix.inside[0] + this.proposer.openingGain(suffix);
    return selectBeam(complete, Math.ceil(PER_PLACE.finished * size), this.endWords, asLine);
  }

  private narrow(suffixes: readonly Suffix[], size: number): Suffix[] {
    const best = (among: readonly Suffix[], count: number): Suffix[] =>
      selectBeam(among, count, this.endWords, ({ priority }) => priority);
    if (!this.outlook) return best(suffixes, size);
    const hopeful = best(suffixes, Math.ceil(PER_PLACE.foreseen * size));
    for (const suffix of hopeful) suffix.priority += this.outlook.of(suffix);
    return best(hopeful, size);
  }
}

/** The best finished lines, best first, each with its whole score as `priority`. */
export function search(decoder: Decoder): Suffix[] {
  const lines = new Search(decoder).finishedLines().sort(byPriority);
  if (!decoder.models.networks) return lines;
  const best = lines.slice(0, Math.ceil(PER_PLACE.reviewed * decoder.settings.beam));
  return decoder.review([...new Set([...best, ...pickDistinct(lines, decoder.task.count)])]).sort(byPriority);
}
