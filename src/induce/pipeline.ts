import { FreestyleError } from '../core/errors.js';
import { task, withPool } from '../core/pool.js';
import type { Verse } from '../corpus/song.js';
import { countAssociations } from '../embed/associations.js';
import type { GrammarSettings } from '../grammar/format.js';
import { Grammar } from '../grammar/grammar.js';
import { startingWeights } from '../grammar/weights.js';
import { choosePronunciations } from '../rhyme/pronunciations.js';
import { encodeVerses } from '../text/encode.js';
import { leadingPairs, parsePairs } from './given-pairs.js';
import { indexText, modelLanguage } from './language.js';
import { learnNetworks } from './networks.js';
import { type InduceOptions, settingsOf } from './options.js';
import { stage } from './stage.js';
import { learnTopics, outsideVectors } from './topics.js';
import { learnTransduction } from './transduction.js';
import { wordFacts } from './word-facts.js';

const INDEX_TEXT = task('induce/language', indexText);
const MODEL_LANGUAGE = task('induce/language', modelLanguage);
const WORD_FACTS = task('induce/word-facts', wordFacts);
const COUNT_ASSOCIATIONS = task('embed/associations', countAssociations);
const LEARN_TOPICS = task('induce/topics', learnTopics);

/** A larger corpus would give a grammar of over 2 GB, which is more than Node writes at once. */
const MOST_WORDS = 50_000_000;

const FEW_WORDS = 1000;
const FEW_WORDS_NOTE =
  'This corpus is very small, so its responses will read badly. They improve with thousands of lines.';

function checkSize(words: number): void {
  if (words === 0)
    throw new FreestyleError('input', 'No lyrics are left to learn from. Give more, or keep disfluent lines.');
  if (words <= MOST_WORDS) return;
  throw new FreestyleError(
    'limit',
    `The corpus has ${words} words, and the limit is ${MOST_WORDS}. Give a part of it.`,
  );
}

/** The pipeline from cleaned verses to a grammar. The result does not depend on the number of threads. */
export async function induceFromVerses(verses: readonly Verse[], options: InduceOptions = {}): Promise<Grammar> {
  const chosen = settingsOf(options);
  const { preset, seed } = chosen;
  const isFull = preset === 'default';
  const given = options.pairs ? parsePairs(options.pairs) : [];
  const text = encodeVerses([...given, ...verses], chosen.disfluency);
  const { vocabulary, spellings } = text;
  checkSize(text.lines.values.length);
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

    // The long tasks start first, and the short tasks fill the gaps.
    const [networks, transduction, language, topics, associations, facts] = await Promise.all([
      isFull ? learnNetworks(pool, index, vocabulary, seed) : undefined,
      learnTransduction(pool, text, settings, pronunciations, options.pairs && leadingPairs(text, given.length)),
      stage(pool, 'Counting phrases', MODEL_LANGUAGE, { text, index }),
      isFull ? stage(pool, 'Learning topics', LEARN_TOPICS, { text, vectors, seed }) : undefined,
      isFull ? pool.run(COUNT_ASSOCIATIONS, text) : undefined,
      pool.run(WORD_FACTS, vocabulary),
    ]);
    if (text.lines.values.length < FEW_WORDS) options.onNote?.(FEW_WORDS_NOTE);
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
