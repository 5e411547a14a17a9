// How well a response rhymes and reads, from 0 to 1, by the grammar's own models.
import { linesEnded } from '../decode/features/end-rhyme.js';
import { mostCopied, spliceOverlap } from '../decode/run.js';
import type { Line, Models } from '../decode/task.js';
import { longestCopy, suffixesOf } from '../evaluate/copying.js';
import { echoedWords, isSimilarLength } from '../evaluate/facts.js';
import { rhymeFacts } from '../evaluate/rhyme-facts.js';
import type { Response } from '../grammar/response.js';
import { lineOf } from '../grammar/setting.js';
import { familiarity } from '../lm/familiarity.js';
import { sumOverLine } from '../lm/ngram-model.js';
import { wordsOf } from '../text/words.js';

/** In nats a word: how far above the corpus's median line is half way to fluent, and how soft that border is. */
const MARGIN = 0.15;
const SOFTNESS = 0.2;
/** A word that ends fewer of its lines than this leaves a response hanging. */
const LEAST_END_SHARE = 0.05;
const MOST_ECHOED_SHARE = 0.4;

/** The share of the gain that each shortcoming costs. */
const LOSS = { blindSplice: 0.7, singleVowel: 0.15, offTopic: 0.6, fault: 0.7 };
/** The rates at which the gain falls with two of the decoder's features. */
const DECAY = { stock: 0.05, jolt: 0.2 };
/** The decoder's features that count, at the values that cost nothing. The paper's presets lack them. */
export const NEUTRAL_FEATURES = { similarity: 1, stock: 0, jolt: 0 };
/** A line with no rhyme yet still shows which way fluency lies, and the other way round. */
const FLOOR = 0.1;

const soft = (excess: number): number => 1 / (1 + Math.exp((MARGIN - excess) / SOFTNESS));

const floored = (share: number): number => FLOOR + (1 - FLOOR) * share;

/** Probability alone favours filler, and its lift over single words favours names, so a line needs both. */
function ease(models: Models, { ids }: Line): number {
  const { ngrams, surprisal, typical, vocabulary } = models;
  const backwards = ids.toReversed();
  const perWord = (score: Parameters<typeof sumOverLine>[2]): number =>
    sumOverLine(ngrams, backwards, score) / (ids.length + 1);
  // A response is made of the corpus's phrases, so each is counted once less, as for the corpus's own lines.
  const familiar = perWord((_, before, after) => familiarity(ngrams, before, after, 1));
  const rarity = perWord((_, __, after) => surprisal[after[0]] ?? 0);
  const endShare = linesEnded(models, backwards[0]) / (vocabulary.counts[backwards[0]] || 1);
  const closure = Math.min(1, 1 - LOSS.fault + endShare / LEAST_END_SHARE);
  return soft(familiar - typical.familiarity) * soft(familiar + rarity - typical.lift) * closure;
}

/** N-grams cannot see where two lines of the corpus were joined. The more words the two share, the less it shows. */
function seamlessness(models: Models, line: Line): number {
  const overlaps = suffixesOf(models, line).map((suffix) => spliceOverlap(suffix, models));
  return overlaps.reduce((kept, overlap) => (overlap < 0 ? kept : kept * (1 - LOSS.blindSplice / 2 ** overlap)), 1);
}

/** The cheap ways to rhyme and fluency: reciting, echoing, a wrong length and stammering. */
function faultCount(models: Models, theirs: readonly string[], line: Line): number {
  const { words } = line;
  return [
    longestCopy(models, line) > Math.min(mostCopied(words.length), words.length - 1),
    echoedWords(theirs, words) > MOST_ECHOED_SHARE * words.length,
    !isSimilarLength(theirs.length, words.length),
    new Set(words.map((word, at) => `${words[at - 1]} ${word}`)).size < words.length,
  ].filter(Boolean).length;
}

export function craftOf(models: Models, challenge: string, { text, features }: Response): number {
  const [theirs, line] = [wordsOf(challenge), lineOf(models, text)];
  const { words } = line;
  if (words.length === 0) return 0;
  const { similarity, stock, jolt } = { ...NEUTRAL_FEATURES, ...features };
  const strength = models.rhyme.strength(theirs[theirs.length - 1], words[words.length - 1]);
  const rhyme = strength * (rhymeFacts(models.rhyme, theirs, words).endVowels > 1 ? 1 : 1 - LOSS.singleVowel);
  const fluency = ease(models, line) * seamlessness(models, line) * Math.exp(-DECAY.jolt * jolt);
  // Without this, the same few stock phrases would answer every challenge, since they read best.
  const interest = (1 - LOSS.offTopic * Math.min(1, Math.max(0, 1 - similarity))) * Math.exp(-DECAY.stock * stock);
  return floored(rhyme) * floored(fluency) * interest * (1 - LOSS.fault) ** faultCount(models, theirs, line);
}
