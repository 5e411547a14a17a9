// A response is pieced together from runs of the corpus, and reads as well as its splices do.
import { readWord, stepLogProb } from '../../lm/ngram-model.js';
import { NO_WORD } from '../../text/vocabulary.js';
import type { FeatureMaker } from '../feature.js';
import { isSpliced, spliceOverlap } from '../run.js';
import type { Suffix } from '../suffix.js';
import type { Models } from '../task.js';
import { linesEnded } from './end-rhyme.js';

const LONG_OVERLAP = 3;

const ofEachSplice =
  (value: (suffix: Suffix, overlap: number, models: Models) => number): FeatureMaker =>
  (_, models) => ({
    word: (suffix) => {
      const overlap = spliceOverlap(suffix, models);
      return overlap < 0 ? 0 : value(suffix, overlap, models);
    },
  });

/** Splices whose two sides share `words` words, or at least that many for the longest kind. */
export const splices =
  (words: number): FeatureMaker =>
  (task, models) => ({
    ...ofEachSplice((_, overlap) => Number(Math.min(overlap, LONG_OVERLAP) === words))(task, models),
    guide: ({ spliceGains }, weight) => {
      spliceGains[words] += weight;
    },
  });

/** How surely a splice falls between a word that could end a line and words that could open one. */
export const clauseSplices = ofEachSplice(({ word, rest }, _, models) => {
  const { ngrams, vocabulary } = models;
  const opens = Math.exp(stepLogProb(ngrams, rest.ngrams, readWord(ngrams, rest.ngrams, NO_WORD)));
  const ends = linesEnded(models, word) / (vocabulary.counts[word] ?? 1);
  return Math.min(1, 2 * opens) * Math.min(1, 3 * ends);
});

export const laterSplices = ofEachSplice(({ rest }, _, models) => Number(isSpliced(rest, models)));

/** The line opens in the middle of its first run. The fewer of its first words open other lines, the worse. */
export const splicedOpening: FeatureMaker = (_, models) => ({
  line: (line) => {
    const overlap = spliceOverlap(line, models);
    return overlap < 0 ? 0 : 1 / Math.max(overlap, 1);
  },
});
