import { sharedArray } from '../core/arrays.js';
import { FreestyleError } from '../core/errors.js';
import type { Bitext } from '../core/pair-table.js';
import { type Pool, type Task, task, withPool } from '../core/pool.js';
import { rowCount } from '../core/rows.js';
import type { Verse } from '../corpus/song.js';
import { type Associations, countAssociations } from '../embed/associations.js';
import { addNeighbours } from '../embed/vector-associations.js';
import { parseVectors } from '../embed/vector-file.js';
import type { Vectors } from '../embed/vectors.js';
import type { GrammarSettings, GrammarStatistics, GrammarTables } from '../grammar/format.js';
import { Grammar } from '../grammar/grammar.js';
import { PRESETS } from '../grammar/presets.js';
import { trainItg } from '../itg/train.js';
import type { NetworkTables } from '../lm/network.js';
import { type NetworkInput, trainNetwork } from '../lm/train-network.js';
import { learnRhymes } from '../rhyme/learn.js';
import { choosePronunciations } from '../rhyme/pronunciations.js';
import { type EncodedText, encodeVerses } from '../text/encode.js';
import { allWords } from '../text/vocabulary.js';
import { leadingPairs, parsePairs } from './given-pairs.js';
import { affinityRules, stochasticRules } from './itg-rules.js';
import { flagExplicit, indexText, modelLanguage } from './language.js';
import { type InduceOptions, settingsOf } from './options.js';

const INDEX_TEXT = task('induce/language', indexText);
const MODEL_LANGUAGE = task('induce/language', modelLanguage);
const FLAG_EXPLICIT = task('induce/language', flagExplicit);
const TRAIN_NETWORK = task('lm/train-network', trainNetwork);
const LEARN_RHYMES = task('rhyme/learn', learnRhymes);
const COUNT_ASSOCIATIONS = task('embed/associations', countAssociations);
const ADD_NEIGHBOURS = task('embed/vector-associations', addNeighbours);
const AFFINITY_RULES = task('induce/itg-rules', affinityRules);
const STOCHASTIC_RULES = task('induce/itg-rules', stochasticRules);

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

async function learnNetwork(pool: Pool, input: Omit<NetworkInput, 'progress'>): Promise<NetworkTables> {
  const progress = sharedArray(Float32Array, 1);
  const report = (done: number): void => pool.job.onProgress?.({ stage: 'Learning whole lines', done, total: 1 });
  const timer = setInterval(() => report(progress[0]), PROGRESS_MILLISECONDS);
  const network = await pool.run(TRAIN_NETWORK, { ...input, progress }).finally(() => clearInterval(timer));
  report(1);
  return network;
}

async function learnTopics(pool: Pool, text: EncodedText, vectors?: Vectors): Promise<Associations> {
  const counted = await stage(pool, 'Learning topics', COUNT_ASSOCIATIONS, text);
  return vectors ? pool.run(ADD_NEIGHBOURS, { counted, vocabulary: text.vocabulary, vectors }) : counted;
}

async function learnRules(
  pool: Pool,
  { vocabulary }: EncodedText,
  bitext: Bitext,
  { preset, beam, iterations }: GrammarSettings,
): Promise<Pick<GrammarTables, 'rules'> & Pick<GrammarStatistics, 'itg'>> {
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
  const vectors =
    options.vectors && parseVectors(options.vectors.text, options.vectors.name, new Set(allWords(vocabulary)));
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
    const [network, transduction, language, associations, explicit] = await Promise.all([
      isFull ? learnNetwork(pool, { index, vocabulary, seed }) : undefined,
      learnTransduction(),
      stage(pool, 'Counting phrases', MODEL_LANGUAGE, { text, index }),
      isFull ? learnTopics(pool, text, vectors) : undefined,
      pool.run(FLAG_EXPLICIT, vocabulary),
    ]);
    const { weights } = PRESETS[preset];
    return new Grammar({
      settings,
      weights,
      vocabulary,
      spellings,
      explicit,
      ...transduction,
      ...language,
      network,
      associations,
    });
  });
}
