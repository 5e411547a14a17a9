// EM over the whole corpus. A passage is always judged by the counts of the others, so nothing confirms itself.
import type { Random } from '../core/random.js';
import type { CorpusEndings } from './corpus-endings.js';
import { Evidence, writeRatios } from './evidence.js';
import { firstWeights } from './features.js';
import { forwardBackward, labelsOf, viterbi } from './hmm.js';
import { eachStretch } from './line-ends.js';
import { LinkCounter } from './link-counter.js';
import type { SoundClasses } from './sound-classes.js';
import { drawSample, fitSample, type SchemeModel } from './stacking.js';
import { REACH, type Topology } from './topologies.js';

export interface LearnedSchemes extends SchemeModel {
  readonly counter: LinkCounter;
  readonly labels: Int32Array;
}

/** A large corpus has settled after two rounds. */
const roundsFor = (lines: number): number => (lines > 150000 ? 2 : 4);

/** Without `classes`, only spelling and pronunciations are evidence. */
export function learnSchemes(
  endings: CorpusEndings,
  first: Topology,
  classes: SoundClasses | undefined,
  random: Random,
): LearnedSchemes {
  const { lastWords, passageStarts, verseStarts } = endings.ends;
  const ratios = new Float32Array(lastWords.length * REACH);
  const ratiosOf = (from: number, to: number): Float32Array => ratios.subarray(from * REACH, to * REACH);
  let model: SchemeModel = { topology: first, weights: firstWeights() };
  let counter = new LinkCounter(endings, new Float32Array(ratios.length));

  for (let round = 0; round < roundsFor(lastWords.length); round++) {
    const evidence = new Evidence(counter.counts, classes);
    model = fitSample(drawSample(endings, counter, evidence, random), model, first);
    const links = new Float32Array(ratios.length);
    const uses = new Float64Array(first.chances.length);
    let verse = 0;
    eachStretch(passageStarts, (from, to) => {
      while (verseStarts[verse + 1] <= from) verse++;
      const before = Math.min(REACH, from - verseStarts[verse]);
      const passage = Array.from({ length: before + to - from }, (_, at) => endings.at(from - before + at));
      counter.without(from, to, () => writeRatios(evidence, model.weights, passage, ratiosOf(from, to)));
      forwardBackward(model.topology, ratiosOf(from, to), links.subarray(from * REACH), uses);
    });
    counter = new LinkCounter(endings, links);
  }

  const labels = new Int32Array(lastWords.length);
  eachStretch(verseStarts, (from, to) => labels.set(labelsOf(viterbi(model.topology, ratiosOf(from, to))), from));
  return { ...model, counter, labels };
}
