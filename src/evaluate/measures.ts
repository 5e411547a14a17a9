import { bleu } from './bleu.js';
import { type Facts, isSimilarLength } from './facts.js';
import { average, type OfSums, percentage } from './statistics.js';

export interface Measure {
  /** The key in JSON. */
  readonly id: string;
  readonly label: string;
  readonly definition: string;
  /** Whose models it rests on: those of the judging grammar, or of the system's own. */
  readonly models?: 'judge' | 'own';
  /** Decimal places. The default is 1. */
  readonly digits?: number;
  /** What a response adds to the sums, or nothing where the measure does not apply. */
  readonly parts: (facts: Facts) => ArrayLike<number> | undefined;
  readonly ofSums: OfSums;
}

type Formula = Pick<Measure, 'parts' | 'ofSums'>;

const mean = (value: (facts: Facts) => number | boolean | undefined, ofSums = average): Formula => ({
  parts: (facts) => (value(facts) === undefined ? undefined : [Number(value(facts)), 1]),
  ofSums,
});

const share = (test: (facts: Facts) => boolean | undefined): Formula => mean(test, percentage);

const ratio = (parts: Measure['parts']): Formula => ({ parts, ofSums: percentage });

export const MEASURES: readonly Measure[] = [
  {
    id: 'answered',
    label: 'answered %',
    definition: 'Challenges that got a response with words in it.',
    ...share(({ words }) => words > 0),
  },
  {
    id: 'endRhyme',
    label: 'end rhyme %',
    definition: "The last word rhymes clearly with the challenge's, and is neither the same word nor a homophone.",
    models: 'judge',
    ...share(({ endRhyme }) => endRhyme !== 'none'),
  },
  {
    id: 'perfectRhyme',
    label: 'perfect rhyme %',
    definition: 'End rhymes whose sounds are all the same from the stressed vowel on.',
    models: 'judge',
    ...share(({ endRhyme }) => endRhyme === 'perfect'),
  },
  {
    id: 'slantRhyme',
    label: 'slant rhyme %',
    definition: 'End rhymes that are not perfect.',
    models: 'judge',
    ...share(({ endRhyme }) => endRhyme === 'slant'),
  },
  {
    id: 'multiRhyme',
    label: 'multi-syllable rhyme %',
    definition: 'End rhymes in which two or more vowels match, across words too.',
    models: 'judge',
    ...share(({ endVowels }) => endVowels >= 2),
  },
  {
    id: 'rhymeDensity',
    label: 'rhyme density',
    definition:
      'For each word of a response, the longest run of vowel sounds that ends both there and at an earlier word of the challenge or the response. A single vowel counts 0, and a run stops at a repeated word. This is the mean over words.',
    models: 'judge',
    digits: 2,
    parts: ({ density, words }) => [density * words, words],
    ofSums: average,
  },
  {
    id: 'perplexity',
    label: 'perplexity',
    definition: 'Under the 4-gram model, with line ends and unknown words counted.',
    models: 'judge',
    parts: ({ logProbability, words }) => [logProbability, words && words + 1],
    ofSums: (sums) => Math.exp(-average(sums)),
  },
  {
    id: 'corpusCopy',
    label: 'copied from corpus %',
    definition:
      "Words in each response's longest run from one training line. Files and references are checked against the judge's corpus.",
    models: 'own',
    ...ratio(({ copied, words }) => [copied, words]),
  },
  {
    id: 'recited',
    label: 'recited whole %',
    definition: 'Responses that stand whole in one training line.',
    models: 'own',
    ...share(({ copied, words }) => words > 0 && copied === words),
  },
  {
    id: 'challengeCopy',
    label: 'copied from challenge %',
    definition: 'Words that the challenge has too.',
    ...ratio(({ echoed, words }) => [echoed, words]),
  },
  {
    id: 'diversity',
    label: 'distinct word pairs %',
    definition: 'Different bigrams, as a share of all the bigrams of the responses. It falls as the test set grows.',
    ...ratio(({ distinctPairs, words }) => [distinctPairs, Math.max(0, words - 1)]),
  },
  { id: 'words', label: 'words', definition: 'The mean length.', ...mean(({ words }) => words || undefined) },
  {
    id: 'similarLength',
    label: 'similar length %',
    definition: "Within 30%, or two words, of the challenge's length.",
    ...share(({ words, challengeWords }) => words > 0 && isSimilarLength(challengeWords, words)),
  },
  {
    id: 'explicit',
    label: 'explicit %',
    definition: 'Responses with a slur, an explicit word or a masked one.',
    ...share(({ explicit }) => explicit),
  },
  {
    id: 'bleu',
    label: 'BLEU',
    definition: 'Corpus BLEU against the references, in lower case and without punctuation.',
    digits: 2,
    parts: ({ bleuCounts }) => bleuCounts,
    ofSums: bleu,
  },
  {
    id: 'nextLineFirst',
    label: 'true line first %',
    definition:
      "The grammar ranks the true next line above those of up to 299 other challenges. A line's score is taken less its mean score over challenges.",
    models: 'own',
    ...share(({ rank }) => (rank === undefined ? undefined : rank === 1)),
  },
  {
    id: 'nextLineRank',
    label: 'true line, mean rank',
    definition: 'The mean place of the true next line in that ranking.',
    models: 'own',
    ...mean(({ rank }) => rank),
  },
  {
    id: 'latency',
    label: 'latency, ms',
    definition: 'The mean time of one response on one thread, warming up included.',
    ...mean(({ milliseconds }) => milliseconds),
  },
];
