// What tuning tries to raise. Each aim gives a response a gain from 0 to 1.
import { FreestyleError } from '../core/errors.js';
import { linesEnded } from '../decode/features/end-rhyme.js';
import { mostCopied, spliceOverlap } from '../decode/run.js';
import type { Line, Models } from '../decode/task.js';
import { bleuCounts, smoothedBleu } from '../evaluate/bleu.js';
import type { Challenge } from '../evaluate/challenges.js';
import { longestCopy, suffixesOf } from '../evaluate/copying.js';
import { echoedWords, isSimilarLength } from '../evaluate/facts.js';
import { rhymeFacts } from '../evaluate/rhyme-facts.js';
import type { Grammar } from '../grammar/grammar.js';
import { lineOf } from '../grammar/plan.js';
import type { Response } from '../grammar/response.js';
import { familiarity } from '../lm/familiarity.js';
import { sumOverLine } from '../lm/ngram-model.js';
import { wordsOf } from '../text/words.js';

export interface Aim {
  readonly name: string;
  /** Gains that differ by no more than this are taken as equal. */
  readonly margin: number;
  readonly challenges: readonly Challenge[];
  readonly gain: (challenge: Challenge, response: Response) => number;
}

/** In nats a word: how far above the corpus's median line is half way to fluent, and how soft that border is. */
const MARGIN = 0.15;
const SOFTNESS = 0.2;
/** A word that ends fewer of its lines than this leaves a response hanging. */
const LEAST_END_SHARE = 0.05;
/** What a splice costs where its two sides share no word. */
const SPLICE_LOSS = 0.7;
/** What a rhyme of one vowel is worth, beside a longer one. */
const SINGLE_RHYME = 0.85;
/** Without these, the same few stock phrases would answer every challenge, since they read best. */
const OFF_TOPIC_LOSS = 0.3;
const STOCK_LOSS = 0.03;
const MOST_ECHOED_SHARE = 0.4;
/** What is left of the gain after each fault of form. */
const FAULT = 0.3;

const soft = (excess: number): number => 1 / (1 + Math.exp(-excess / SOFTNESS));

/** Probability alone favours filler, and its lift over single words favours names, so a line needs both. */
function ease(models: Models, { ids }: Line): number {
  const { ngrams, surprisal, typical, vocabulary } = models;
  const backwards = ids.toReversed();
  // A response is made of the corpus's phrases, so each is counted once less, as for the corpus's own lines.
  const familiar = sumOverLine(ngrams, backwards, (...step) => familiarity(...step, 1)) / (ids.length + 1);
  const rarity = sumOverLine(ngrams, backwards, (_, __, after) => surprisal[after[0]] ?? 0) / (ids.length + 1);
  const endShare = linesEnded(models, backwards[0]) / (vocabulary.counts[backwards[0]] || 1);
  const closure = Math.min(1, FAULT + endShare / LEAST_END_SHARE);
  const reading = soft(familiar - typical.familiarity - MARGIN) * soft(familiar + rarity - typical.lift - MARGIN);
  return reading * closure;
}

/** N-grams cannot see where two lines of the corpus were joined. The more words the two share there, the less it shows. */
function seamlessness(models: Models, line: Line): number {
  const overlaps = suffixesOf(models, line).map((suffix) => spliceOverlap(suffix, models));
  return overlaps.reduce((kept, overlap) => (overlap < 0 ? kept : kept * (1 - SPLICE_LOSS / 2 ** overlap)), 1);
}

/** Rhyme times fluency, by the grammar's own models. Reciting, echoing and a wrong length would be cheap ways to both. */
export function craftAim(grammar: Grammar, challenges: readonly Challenge[]): Aim {
  const { models } = grammar;
  const gain = ({ text }: Challenge, response: Response): number => {
    const [theirs, line] = [wordsOf(text), lineOf(models, response.text)];
    const { words } = line;
    if (words.length === 0) return 0;
    const pairs = new Set(words.map((word, at) => `${words[at - 1]} ${word}`));
    const faults = [
      longestCopy(models, line) > Math.min(mostCopied(words.length), words.length - 1),
      echoedWords(theirs, words) > MOST_ECHOED_SHARE * words.length,
      !isSimilarLength(theirs.length, words.length),
      pairs.size < words.length,
    ];
    const strength = models.rhyme.strength(theirs[theirs.length - 1], words[words.length - 1]);
    const rhyme = strength * (rhymeFacts(models.rhyme, theirs, words).endVowels > 1 ? 1 : SINGLE_RHYME);
    const fluency = ease(models, line) * seamlessness(models, line);
    const { topic = 0, stock = 0 } = response.features;
    const interest = (1 - OFF_TOPIC_LOSS * Math.exp(-topic)) * Math.exp(-STOCK_LOSS * stock);
    // A line with no rhyme yet still shows which way fluency lies, and the other way round.
    return (0.1 + 0.9 * rhyme) * (0.1 + 0.9 * fluency) * interest * FAULT ** faults.filter(Boolean).length;
  };
  return { name: 'rhyme and fluency', margin: 0.05, challenges, gain };
}

export function bleuAim(all: readonly Challenge[]): Aim {
  const challenges = all.filter(({ references }) => references.length > 0);
  if (challenges.length === 0) {
    throw new FreestyleError(
      'input',
      'BLEU needs references. After each challenge, put a tab and the line that followed.',
    );
  }
  const gain = ({ references }: Challenge, { text }: Response): number =>
    smoothedBleu(bleuCounts(wordsOf(text), references.map(wordsOf)));
  // A response shares few words with the true next line, so its gains lie far closer together than a translation's.
  return { name: 'smoothed BLEU', margin: 0.01, challenges, gain };
}
