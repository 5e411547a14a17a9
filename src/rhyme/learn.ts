import { seededRandom } from '../core/random.js';
import { type Rows, RowsBuilder, rowAt, rowLength, rowsOf } from '../core/rows.js';
import type { EncodedText } from '../text/encode.js';
import { allWords } from '../text/vocabulary.js';
import { ClassLearner } from './class-learner.js';
import { searchClasses } from './class-search.js';
import { seedByDictionary } from './class-seeds.js';
import { CorpusEndings } from './corpus-endings.js';
import { type Pronunciations, sampleWords } from './dictionary.js';
import { settleInnerVowels } from './inner-vowels.js';
import { discoverVowels } from './letters.js';
import { lineEndsOf } from './line-ends.js';
import { neighbourGraph } from './neighbours.js';
import { eachPair } from './pairs.js';
import { readingsOf } from './readings.js';
import { buildRhymeIndex } from './rhyme-index.js';
import type { RhymeMethod, RhymeTables } from './tables.js';
import { stanzaTopology, windowTopology } from './topologies.js';
import { learnSchemes } from './trainer.js';
import { describeWord, vowelsOfWord } from './words.js';

export type { RhymeMethod, RhymeTables };

export interface RhymeInput {
  readonly text: EncodedText;
  readonly method: RhymeMethod;
  readonly pronunciations?: Pronunciations;
  readonly commasEndLines?: boolean;
  readonly seed?: number;
}

export interface LearnedRhymes {
  readonly tables: RhymeTables;
  /** For each line of the text, a number that the rhyming lines of its verse share, or -1. */
  readonly labels: Int32Array;
  /** The training pairs as word ids, in one direction. */
  readonly pairs: { readonly first: Rows; readonly second: Rows };
}

/** A smaller vocabulary is filled up from the dictionary, so that there is spelling to learn from. */
const ENOUGH_WORDS = 5000;

/** Learns how the text rhymes, without labels. The same input gives the same bytes. */
export function learnRhymes(input: RhymeInput): LearnedRhymes {
  const { text, method, pronunciations, commasEndLines = false, seed = 1 } = input;
  const spellings = allWords(text.vocabulary);
  const examples = [
    ...spellings,
    ...(pronunciations ? sampleWords(pronunciations, ENOUGH_WORDS - spellings.length) : []),
  ];
  const script = { vowelLetters: discoverVowels(examples), pronunciations };
  const words = examples.map((word) => describeWord(word, script));
  const ends = lineEndsOf(text, commasEndLines);
  const listed = ends.lastWords.reduce((sum, word) => sum + Number(words[word].ways.length > 0), 0);
  const random = seededRandom(seed);
  const neighbours = neighbourGraph(ends, words, text.vocabulary.counts);
  // A dictionary that lists only a few words, such as one of slang, cannot name the classes.
  const seeds = 2 * listed > ends.lastWords.length ? seedByDictionary(words) : searchClasses(neighbours, words);
  const learner = new ClassLearner(words, neighbours, seeds, script.vowelLetters, random);
  const { classes } = learner;
  const endings = new CorpusEndings(ends, words, learner, neighbours.masses);
  const { topology, weights, counter, labels } =
    method === 'paper'
      ? learnSchemes(endings, stanzaTopology(), undefined, random)
      : learnSchemes(endings, windowTopology(), classes, random);
  const [first, second] = [new RowsBuilder(), new RowsBuilder()];
  eachPair(ends, labels, method, (a, b) => {
    first.addRow(rowAt(ends.lines, a));
    second.addRow(rowAt(ends.lines, b));
  });
  const known = words.slice(0, spellings.length);
  const vowels = rowsOf(known.map((word, id) => vowelsOfWord(word, classes.guesses[id], classes)));
  settleInnerVowels(vowels, words, ends, labels);
  const readings = rowsOf(
    known.map((word, id) => readingsOf(word, classes.guesses[id], neighbours.masses[id], script, classes)),
  );
  const tables = {
    method,
    script,
    topology,
    weights,
    counts: counter.pruned(),
    classes,
    index: buildRhymeIndex(readings, counter.graph()),
    vowels,
    syllables: Uint8Array.from(known, (_, id) => Math.min(255, rowLength(vowels, id))),
  };
  return {
    tables,
    labels: ends.lastParts.map((part) => labels[part]),
    pairs: { first: first.build(), second: second.build() },
  };
}
