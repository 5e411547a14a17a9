import { FreestyleError } from '../core/errors.js';
import { type Rows, rowAt } from '../core/rows.js';
import { encodeVerses } from '../text/encode.js';
import { allWords } from '../text/vocabulary.js';
import { likeliestLanguages } from './language-chain.js';
import { blindLogProbability, LanguageProfile } from './language-profile.js';
import { type Song, type Verse, versesOf } from './song.js';

export interface LanguageSample {
  readonly name: string;
  /** Cleaned lines in that language alone. */
  readonly lines: readonly string[];
}

/** The tag of a word without letters, such as "1999". */
export const NO_LANGUAGE = -1;
/** The tag of a word that is like no sample, such as one in another script. */
export const OTHER_LANGUAGE = -2;

const LETTER = /\p{L}/u;
/** Samples are seldom like lyrics, so profiles are too sure of themselves: their odds are softened and capped. */
const SOFTENING = 0.55;
const LEAST_ODDS = 1e-4;
/** Each round after the first adds the words tagged so far to the samples, which teaches them the corpus's slang. */
const ROUNDS = 3;
const LEAST_USES = 2;

function wordCounts({ name, lines }: LanguageSample): Map<string, number> {
  const { vocabulary } = encodeVerses([lines]);
  const counts = new Map<string, number>();
  for (const [id, word] of allWords(vocabulary).entries())
    if (LETTER.test(word)) counts.set(word, vocabulary.counts[id]);
  if (counts.size === 0)
    throw new FreestyleError('input', `The sample of ${name} has no words. Give a page or more of it.`);
  return counts;
}

function withUses(sample: Map<string, number>, words: readonly string[], uses: Int32Array): Map<string, number> {
  const counts = new Map(sample);
  words.forEach((word, id) => {
    if (uses[id] >= LEAST_USES && LETTER.test(word)) counts.set(word, (counts.get(word) ?? 0) + uses[id]);
  });
  return counts;
}

/** For each word, its odds in each sampled language and then in any other. */
function fitsOf(words: readonly string[], counts: readonly Map<string, number>[]): Float64Array {
  const profiles = counts.map((each) => new LanguageProfile(each));
  const fits = new Float64Array(words.length * (profiles.length + 1)).fill(1);
  words.forEach((word, id) => {
    if (!LETTER.test(word)) return;
    const logs = [...profiles.map((profile) => profile.logProbability(word)), blindLogProbability(word)];
    const best = Math.max(...logs);
    fits.set(
      logs.map((log) => Math.exp(SOFTENING * (log - best)) + LEAST_ODDS),
      id * logs.length,
    );
  });
  return fits;
}

/** A row for each line of the verses, with each word's language as its place in `samples`. */
export function tagLanguages(verses: Iterable<Verse>, samples: readonly LanguageSample[]): Rows {
  const text = encodeVerses(verses);
  const words = allWords(text.vocabulary);
  const counts = samples.map(wordCounts);
  const other = samples.length;
  let tags = likeliestLanguages(text, fitsOf(words, counts), other + 1);
  for (let round = 1; round < ROUNDS; round++) {
    const uses = samples.map(() => new Int32Array(words.length));
    for (let at = 0; at < tags.length; at++) if (tags[at] !== other) uses[tags[at]][text.lines.values[at]]++;
    const adapted = counts.map((sample, language) => withUses(sample, words, uses[language]));
    tags = likeliestLanguages(text, fitsOf(words, adapted), other + 1);
  }
  const hasLetter = words.map((word) => LETTER.test(word));
  return {
    starts: text.lines.starts,
    values: text.lines.values.map((word, at) =>
      !hasLetter[word] ? NO_LANGUAGE : tags[at] === other ? OTHER_LANGUAGE : tags[at],
    ),
  };
}

/** The lines that are wholly in one language. A verse is split where lines go, so that no new neighbours arise. */
export function keepLanguage(songs: readonly Song[], language: string, samples: readonly LanguageSample[]): Song[] {
  const names = samples.map(({ name }) => name);
  const wanted = names.indexOf(language);
  if (wanted < 0)
    throw new FreestyleError('option', `There is no sample of "${language}". Choose from: ${names.join(', ')}.`);
  const tags = tagLanguages(versesOf(songs), samples);
  let row = 0;
  const keptRuns = (verse: Verse): Verse[] => {
    const runs: string[][] = [[]];
    for (const line of verse) {
      if (rowAt(tags, row++).every((tag) => tag === wanted || tag === NO_LANGUAGE)) runs[runs.length - 1].push(line);
      else runs.push([]);
    }
    return runs.filter((run) => run.length > 0);
  };
  const kept = songs
    .map((song) => ({ ...song, verses: song.verses.flatMap(keptRuns) }))
    .filter(({ verses }) => verses.length > 0);
  if (kept.length === 0) throw new FreestyleError('input', `No line is wholly in ${language}. Check the samples.`);
  return kept;
}
