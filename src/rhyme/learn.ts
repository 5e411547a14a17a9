import { seededRandom } from '../core/random.js';
import { type Rows, RowsBuilder, rowAt, rowLength, rowsOf } from '../core/rows.js';
import type { EncodedText } from '../text/encode.js';
import { allWords } from '../text/vocabulary.js';
import { seedByDictionary } from './class-seeds.js';
import type { Pronunciations } from './dictionary.js';
import { labelsOf, viterbi } from './hmm.js';
import { discoverVowels } from './letters.js';
import { lineEndsOf } from './line-ends.js';
import { eachPair } from './pairs.js';
import { readingsOf } from './readings.js';
import { buildRhymeIndex } from './rhyme-index.js';
import type { RhymeMethod, RhymeTables } from './tables.js';
import { REACH, stanzaTopology, windowTopology } from './topologies.js';
import { Trainer } from './trainer.js';
import { ONE_LINK } from './word-graph.js';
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

export function learnRhymes(input: RhymeInput): LearnedRhymes {
  const { text, method, pronunciations, commasEndLines = false, seed = 1 } = input;
  const spellings = allWords(text.vocabulary);
  const script = { vowelLetters: discoverVowels(spellings), pronunciations };
  const words = spellings.map((word) => describeWord(word, script));
  const ends = lineEndsOf(text, commasEndLines);
  const listed = ends.lastWords.reduce((sum, word) => sum + Number(words[word].ways.length > 0), 0);
  const seeds = 2 * listed > ends.lastWords.length ? seedByDictionary(words) : undefined;
  const topology = method === 'paper' ? stanzaTopology() : windowTopology();
  const trainer = new Trainer(ends, words, script, topology, seeds, seededRandom(seed));
  for (let round = 0; round < (seeds ? 3 : 5); round++) {
    if (method === 'full' && round >= (seeds ? 1 : 2)) trainer.learnClasses();
    trainer.round();
  }
  if (method === 'paper') trainer.count(ends.lastWords.length);
  const classes = trainer.learnClasses();
  if (method === 'full') trainer.count(ends.lastWords.length);

  const labels = new Int32Array(ends.lastWords.length);
  ends.verseStarts.subarray(1).forEach((end, verse) => {
    const start = ends.verseStarts[verse];
    labels.set(labelsOf(viterbi(trainer.topology, trainer.ratios.subarray(start * REACH, end * REACH))), start);
  });
  const [first, second] = [new RowsBuilder(), new RowsBuilder()];
  eachPair(ends, labels, method, (a, b) => {
    first.addRow(rowAt(ends.lines, a));
    second.addRow(rowAt(ends.lines, b));
  });
  const vowels = rowsOf(words.map((word, id) => vowelsOfWord(word, classes.guesses[id], script, classes)));
  const readings = rowsOf(words.map((word, id) => readingsOf(word, classes.guesses[id], script, classes)));
  const tables = {
    method,
    script,
    topology: trainer.topology,
    weights: trainer.weights,
    counts: { ...trainer.counts, links: trainer.counter.pruned(ONE_LINK * (labels.length > 1e5 ? 1.1 : 0.5)) },
    classes,
    index: buildRhymeIndex(readings, trainer.graph),
    vowels,
    syllables: Uint8Array.from(words, (_, id) => Math.min(255, rowLength(vowels, id))),
  };
  return {
    tables,
    labels: ends.lastParts.map((part) => labels[part]),
    pairs: { first: first.build(), second: second.build() },
  };
}
