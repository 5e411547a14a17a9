// Learns the weights of the evidence and the chances of the schemes without labels, on a sample of the corpus.
// Near lines, weighted by the belief that they rhyme, are told apart from lines of different passages.
import { sumOf } from '../core/lists.js';
import { type Random, randomBelow, shuffle } from '../core/random.js';
import type { CorpusEndings } from './corpus-endings.js';
import type { Ending } from './ending.js';
import type { Evidence } from './evidence.js';
import { FEATURES, firstWeights, ratioOf } from './features.js';
import { forwardBackward } from './hmm.js';
import { areFresh } from './line-ends.js';
import type { LinkCounter } from './link-counter.js';
import { fitLogistic } from './logistic.js';
import { REACH, reweighted, type Topology } from './topologies.js';

export interface SchemeModel {
  readonly topology: Topology;
  readonly weights: Float64Array;
}

const SAMPLE_LINES = 12000;
const STRANGERS = 2;
const ROWS = REACH + STRANGERS;
const ITERATIONS = 3;
const LEAST_LINES = 100;
const LEAST_LINK = 0.02;
/** How firmly the weights, and the chances out of each state, hold to their first values. */
const PRECISION = 3;
const PRIOR_USES = 20;

interface Sample {
  readonly passageLengths: number[];
  /** ROWS rows to a line: with each line before it, and then with strangers. */
  readonly features: Float32Array;
  /** 1 for the rows to learn from. */
  readonly usable: Uint8Array;
}

export function drawSample(endings: CorpusEndings, counter: LinkCounter, evidence: Evidence, random: Random): Sample {
  const { passageStarts: starts } = endings.ends;
  const passages = shuffle(Int32Array.from(starts.subarray(1).keys()), random);
  let lines = 0;
  const chosen = passages.filter((passage) => {
    const fits = lines < SAMPLE_LINES;
    if (fits) lines += starts[passage + 1] - starts[passage];
    return fits;
  });
  const [features, usable] = [new Float32Array(lines * ROWS * FEATURES), new Uint8Array(lines * ROWS)];
  const seen: Ending[] = [];
  const addRow = (row: number, own: Ending, other: Ending, isFresh: boolean): void => {
    const isHeard = evidence.compare(own, other);
    features.set(evidence.features, row * FEATURES);
    usable[row] = Number(isHeard && isFresh);
  };
  for (const passage of chosen) {
    const [from, to, strangers] = [starts[passage], starts[passage + 1], seen.length];
    counter.without(from, to, () => {
      for (let line = from; line < to; line++) {
        const [own, row] = [endings.at(line), seen.length * ROWS];
        for (let back = 0; back < Math.min(REACH, line - from); back++) {
          addRow(row + back, own, seen[seen.length - 1 - back], areFresh(endings.ends, line, line - 1 - back));
        }
        for (let at = REACH; at < ROWS && strangers > 0; at++) {
          addRow(row + at, own, seen[randomBelow(random, strangers)], true);
        }
        seen.push(own);
      }
    });
  }
  return { passageLengths: Array.from(chosen, (passage) => starts[passage + 1] - starts[passage]), features, usable };
}

/** A few rounds of EM from `model`. `first` is the topology before any learning. */
export function fitSample(
  { passageLengths, features, usable }: Sample,
  model: SchemeModel,
  first: Topology,
): SchemeModel {
  const lines = usable.length / ROWS;
  if (lines < LEAST_LINES) return model;
  let { topology, weights } = model;
  const rowOf = (link: number): number => Math.floor(link / REACH) * ROWS + (link % REACH);
  const strangers = Float32Array.from(usable, (isUsable, row) => (row % ROWS >= REACH ? isUsable : 0));
  const links = new Float32Array(lines * REACH);
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const ratios = links.map((_, link) => ratioOf(weights, features, rowOf(link) * FEATURES));
    const uses = first.chances.map((chance) => PRIOR_USES * chance);
    let at = 0;
    for (const length of passageLengths) {
      forwardBackward(topology, ratios.subarray(at, at + length * REACH), links.subarray(at), uses);
      at += length * REACH;
    }
    topology = reweighted(topology, uses);
    const positives = new Float32Array(usable.length);
    links.forEach((chance, link) => {
      if (chance >= LEAST_LINK) positives[rowOf(link)] = chance * usable[rowOf(link)];
    });
    // With both sides of equal weight, the odds of the logistic model are a likelihood ratio.
    const balance = sumOf(positives) / sumOf(strangers);
    if (!Number.isFinite(balance)) continue;
    const negatives = strangers.map((weight) => weight * balance);
    weights = fitLogistic({ features, positives, negatives }, weights, firstWeights(), PRECISION);
  }
  return { topology, weights };
}
