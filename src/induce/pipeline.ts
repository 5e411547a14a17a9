import { alignBitext } from '../align/train.js';
import { sharedArray } from '../core/arrays.js';
import { FreestyleError } from '../core/errors.js';
import type { Bitext } from '../core/pair-table.js';
import { type Pool, type Task, task, withPool } from '../core/pool.js';
import { rowCount } from '../core/rows.js';
import type { Verse } from '../corpus/song.js';
import { countAssociations } from '../embed/associations.js';
import type { GrammarSettings, GrammarStatistics, GrammarTables } from '../grammar/format.js';
import { Grammar } from '../grammar/grammar.js';
import { startingWeights } from '../grammar/weights.js';
import { trainItg } from '../itg/train.js';
import { indexedLines, joinLines, type LineIndex, reverseLines } from '../lm/line-index.js';
import { trainNetwork } from '../lm/train-network.js';
import { learnRhymes } from '../rhyme/learn.js';
import { choosePronunciations } from '../rhyme/pronunciations.js';
import { type EncodedText, encodeVerses } from '../text/encode.js';
import type { Vocabulary } from '../text/vocabulary.js';
import { leadingPairs, parsePairs } from './given-pairs.js';
import { affinityRules, stochasticRules } from './itg-rules.js';
import { indexText, modelLanguage } from './language.js';
import { type InduceOptions, settingsOf } from './options.js';
import { phraseRules } from './phrase-rules.js';
import { learnTopics, outsideVectors } from './topics.js';
import { wordFacts } from './word-facts.js';

const INDEX_TEXT = task('induce/language', indexText);
const MODEL_LANGUAGE = task('induce/language', modelLanguage);
const WORD_FACTS = task('induce/word-facts', wordFacts);
const TRAIN_NETWORK = task('lm/train-network', trainNetwork);
const LEARN_RHYMES = task('rhyme/learn', learnRhymes);
const COUNT_ASSOCIATIONS = task('embed/associations', countAssociations);
const LEARN_TOPICS = task('induce/topics', learnTopics);
const AFFINITY_RULES = task('induce/itg-rules', affinityRules);
const PHRASE_RULES = task('induce/phrase-rules', phraseRules);
const STOCHASTIC_RULES = task('induce/itg-rules', stochasticRules);

/** A larger corpus would give a grammar of over 2 GB, which is more than Node writes at once. */
const MOST_WORDS = 50_000_000;
const PROGRESS_MILLISECONDS = 250;

/** Runs a task that cannot say how far it is as a stage of one step. */
async function stage<Input, Output>(
  pool: Pool,
  name: string,
  work: Task<Input, Output>,
  input: Input,
): Promise<Output> {
  pool.job.onProgress?.({ stage: name, done: 0, total: 1 });
  const output = await pool.run(work, input);
  pool.job.onProgress?.({ stage: name, done: 1, total: 1 });
  return output;
}

async function learnNetworks(
  pool: Pool,
  index: LineIndex,
  vocabulary: Vocabulary,
  seed: number,
): Promise<GrammarTables['networks']> {
  const progress = sharedArray(Float32Array, 2);
  const report = (done: number): void => pool.job.onProgress?.({ stage: 'Learning whole lines', done, total: 2 });
  const timer = setInterval(() => report(progress[0] + progress[1]), PROGRESS_MILLISECONDS);
  const runs = [index.tokens, joinLines(reverseLines(indexedLines(index)))].map((tokens, at) =>
    pool.run(TRAIN_NETWORK, { tokens, vocabulary, seed: seed + at, progress: progress.subarray(at) }),
  );
  const [backward, forward] = await Promise.all(runs).finally(() => clearInterval(timer));
  report(2);
  return { backward, forward };
}

async function learnRules(
  pool: Pool,
  { vocabulary }: EncodedText,
  bitext: Bitext,
  { preset, beam, iterations }: GrammarSettings,
): Promise<Pick<GrammarTables, 'rules'> & Pick<GrammarStatistics, 'itg'>> {
  if (preset === 'phrase-based') {
    const links = await alignBitext(pool, bitext, [vocabulary, vocabulary], { symmetrize: 'grow-diag-final-and' });
    return { rules: await stage(pool, 'Collecting rules', PHRASE_RULES, { bitext, links, vocabulary }) };
  }
  const itg = await trainItg(pool, bitext, { mirrored: true, beam, iterations });
  const rules = await stage(pool, 'Collecting rules', preset === 'paper' ? STOCHASTIC_RULES : AFFINITY_RULES, {
    itg,
    bitext,
    vocabulary,
  });
  return { rules, itg: { straight: itg.straight, inverted: itg.inverted, logLikelihoods: itg.logLikelihoods } };
}

/** The pipeline from cleaned verses to a grammar. The result does not depend on the number of threads. */
export async function induceFromVerses(verses: readonly Verse[], options: InduceOptions = {}): Promise<Grammar> {
  const chosen = settingsOf(options);
  const { preset, seed } = chosen;
  const isFull = preset === 'default';
  const given = options.pairs ? parsePairs(options.pairs) : [];
  const text = encodeVerses([...given, ...verses], chosen.disfluency);
  const { vocabulary, spellings } = text;
  if (text.lines.values.length === 0)
    throw new FreestyleError('input', 'No lyrics are left to learn from. Give more, or keep disfluent lines.');
  if (text.lines.values.length > MOST_WORDS) {
    throw new FreestyleError(
      'limit',
      `The corpus has ${text.lines.values.length} words, and the limit is ${MOST_WORDS}. Give a part of it.`,
    );
  }
  const vectors = options.vectors && outsideVectors(options.vectors, vocabulary);
  const choice = options.pronunciations ?? (isFull ? 'auto' : 'none');

  return withPool(options, async (pool) => {
    const [index, pronunciations] = await Promise.all([
      pool.run(INDEX_TEXT, { text, isDistinct: isFull }),
      choosePronunciations(choice, vocabulary, options),
    ]);
    const settings: GrammarSettings = {
      ...chosen,
      pronunciations: !pronunciations ? 'none' : choice === 'auto' ? 'cmudict' : 'file',
    };

    const learnTransduction = async (): Promise<Pick<GrammarTables, 'rhyme' | 'rules' | 'statistics'>> => {
      const method = isFull ? 'full' : 'paper';
      const { tables, pairs } = await stage(pool, 'Finding rhymes', LEARN_RHYMES, {
        text,
        method,
        pronunciations,
        commasEndLines: !isFull,
        seed,
      });
      const bitext = options.pairs ? leadingPairs(text, given.length) : { source: pairs.first, target: pairs.second };
      if (rowCount(bitext.source) === 0) {
        throw new FreestyleError(
          'input',
          'Found no lines that rhyme. Give verse with one line on each line, or more of it.',
        );
      }
      const { rules, itg } = await learnRules(pool, text, bitext, settings);
      const sizes = {
        verses: text.verseStarts.length - 1,
        lines: rowCount(text.lines),
        pairs: rowCount(bitext.source),
      };
      return { rhyme: tables, rules, statistics: { ...sizes, itg } };
    };

    // The two long chains start first, and the short tasks fill the gaps.
    const [networks, transduction, language, topics, associations, facts] = await Promise.all([
      isFull ? learnNetworks(pool, index, vocabulary, seed) : undefined,
      learnTransduction(),
      stage(pool, 'Counting phrases', MODEL_LANGUAGE, { text, index }),
      isFull ? stage(pool, 'Learning topics', LEARN_TOPICS, { text, vectors, seed }) : undefined,
      isFull ? pool.run(COUNT_ASSOCIATIONS, text) : undefined,
      pool.run(WORD_FACTS, vocabulary),
    ]);
    const weights = startingWeights(settings, language.ngrams.tokenCount);
    return new Grammar({
      settings,
      weights,
      vocabulary,
      spellings,
      ...facts,
      ...transduction,
      ...language,
      networks,
      topics,
      associations,
    });
  });
}
