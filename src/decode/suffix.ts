import { LINE_START, type Ngrams, readWord } from '../lm/ngram-model.js';
import { NO_WORD } from '../text/vocabulary.js';
import type { Models } from './task.js';

/**
 * The end of a response: a word before a shorter suffix. A finished line has `NO_WORD` in front, and the empty suffix
 * is its own rest.
 */
export class Suffix {
  readonly rest: Suffix;
  /** In words. */
  readonly length: number = 0;
  readonly syllables: number = 0;
  readonly lastWord: number = NO_WORD;
  readonly ngrams: Ngrams = LINE_START;
  /** The network's score for `word`, and the slot of its state once it has read the word. */
  readonly coherence: number = 0;
  slot = -1;
  /** The forward network's scores, once a finished line has been reviewed. */
  forward?: readonly number[] = undefined;
  /** Worked out when a feature first asks. */
  run = -1;
  familiarity = Number.NaN;
  /** The chart's cells for this suffix: the best rule score over the challenge from each position to its end. */
  inside: number[] = [];
  /** The cell that looks best, and the next word of a multi-word rule that the suffix may have begun. */
  cell = 0;
  promised = NO_WORD;
  /** The next word of the corpus line that looks best to follow. */
  ahead = NO_WORD;
  /** The weighted sum of every feature but the rules'. */
  score = 0;
  /** `score`, with the rules so far and a guess at those to come. */
  priority = 0;

  constructor(
    models: Models,
    readonly word: number = NO_WORD,
    rest?: Suffix,
  ) {
    this.rest = rest ?? this;
    if (!rest) return;
    this.length = rest.length + (word === NO_WORD ? 0 : 1);
    this.syllables = rest.syllables + (word > NO_WORD ? models.rhyme.syllables[word] : 0);
    this.lastWord = rest.length === 0 ? word : rest.lastWord;
    this.ngrams = readWord(models.ngrams, rest.ngrams, word);
    this.coherence = models.networks?.backward.score(rest.slot, word) ?? 0;
  }

  has(word: number): boolean {
    for (let at: Suffix = this; at.length > 0; at = at.rest) if (at.word === word) return true;
    return false;
  }

  /** The first `count` words, in reading order. */
  words(count = this.length): number[] {
    const words: number[] = [];
    for (let at: Suffix = this; at.length > 0 && words.length < count; at = at.rest)
      if (at.word !== NO_WORD) words.push(at.word);
    return words;
  }
}
