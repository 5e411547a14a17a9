import { findSorted } from '../core/arrays.js';
import { groupByKey, type Rows, rowAt } from '../core/rows.js';
import { idOf, type Vocabulary } from '../text/vocabulary.js';
import { type Ending, soundKeys, TAIL, tailVowels } from './ending.js';
import { Evidence, writeRatios } from './evidence.js';
import { labelsOf, NO_RHYME, viterbi } from './hmm.js';
import { valueAt } from './key-table.js';
import { viewsOf } from './link-counts.js';
import { FIELDS, LAST_VOWEL, PATTERN, RIME, readingsOf, rimeOffset, UNLISTED, VOWELS } from './readings.js';
import type { Shelves } from './rhyme-index.js';
import { bestGuess, type Guess } from './sound-classes.js';
import { cluesOf, scoreSpelling } from './spelling-prior.js';
import { bestMatch, type Rhyme, STRENGTH_STEPS } from './strength.js';
import type { RhymeTables } from './tables.js';
import { REACH } from './topologies.js';
import { describeWord, vowelsOfWord } from './words.js';

export type { Rhyme, RhymeTables };

/** A shorter list of rhymes is filled up with words that share only the last vowel. */
const FULL_LIST = 300;
/** How many of the commonest words with the same vowel letters are tried, for a word that is not listed or has few rhymes. */
const SPELLED_ALIKE = 400;
const FEW_RHYMES = 5;

/** Answers questions about rhyme. Every word given to it is folded, and need not be in the vocabulary. */
export class RhymeModel {
  /** One vowel sound a syllable, for each word of the vocabulary. */
  readonly vowels: Rows;
  readonly syllables: Uint8Array;

  constructor(
    private readonly tables: RhymeTables,
    private readonly vocabulary: Vocabulary,
  ) {
    this.vowels = tables.vowels;
    this.syllables = tables.syllables;
  }

  /** The vocabulary's rhymes for a word: the best first, and among equals the most frequent. */
  rhymesOf(word: string): Rhyme[] {
    const { readings, byVowels, byPattern, byLastVowel, partners, uses } = this.tables.index;
    const [own, ownId] = [this.readings(word), idOf(this.vocabulary, word)];
    const seen = new Uint8Array(this.syllables.length);
    const found: Rhyme[] = [];
    const consider = (id: number, use: number): void => {
      if (seen[id]) return;
      seen[id] = 1;
      const rhyme = bestMatch(own, readings.values, readings.starts[id], readings.starts[id + 1], id, use);
      if (rhyme.strength > 0) found.push(rhyme);
    };
    const search = ({ rows, words }: Shelves, field: number, enough: number): void => {
      for (let reading = 0; reading < own.length; reading += FIELDS) {
        const row = valueAt(rows, own[reading + field]);
        if (row === 0) continue;
        for (let at = words.starts[row - 1]; at < words.starts[row] && found.length < enough; at++) {
          consider(words.values[at], 0);
        }
      }
    };
    if (ownId >= 0) {
      for (let at = partners.starts[ownId]; at < partners.starts[ownId + 1]; at++) {
        consider(partners.values[at], uses[at] / 255);
      }
    }
    search(byVowels, VOWELS, Infinity);
    // A small dictionary may list this word and none of its rhymes.
    if (own[RIME] === UNLISTED || found.length < FEW_RHYMES) search(byPattern, PATTERN, found.length + SPELLED_ALIKE);
    search(byLastVowel, LAST_VOWEL, FULL_LIST);
    const steps = new Int32Array(found.length);
    for (let at = 0; at < found.length; at++) steps[at] = Math.round((1 - found[at].strength) * STRENGTH_STEPS);
    const order = groupByKey(steps, STRENGTH_STEPS + 1).values;
    return found.map((_, at) => found[order[at]]);
  }

  /** From 0 to 1. A word has no strength with itself or a homophone. */
  strength(a: string, b: string): number {
    return this.compareWords(a, b).strength;
  }

  isPerfect(a: string, b: string): boolean {
    return this.compareWords(a, b).isPerfect;
  }

  /** Whether a dictionary gives the sound of a word of the vocabulary. */
  isListed(id: number): boolean {
    const { starts, values } = this.tables.index.readings;
    return starts[id] < starts[id + 1] && values[starts[id] + RIME] !== UNLISTED;
  }

  /** One vowel sound a syllable, stress aside, or -1 where it is not known. */
  vowelsOf(word: string): ArrayLike<number> {
    const { script, classes } = this.tables;
    const id = idOf(this.vocabulary, word);
    return id >= 0 ? rowAt(this.vowels, id) : vowelsOfWord(describeWord(word, script), this.guess(word), classes);
  }

  syllablesOf(word: string): number {
    return this.vowelsOf(word).length;
  }

  /** Where the rhyming syllables start in the spelling. */
  rhymingPart(word: string): number {
    const { script, classes } = this.tables;
    return rimeOffset(describeWord(word, script), this.guess(word), classes);
  }

  /** The scheme of a verse: a number that rhyming lines share, or null. */
  labelLines(lines: readonly (readonly string[])[]): (number | null)[] {
    const { method, weights, counts, classes, topology } = this.tables;
    const evidence = new Evidence(counts, method === 'full' ? classes : undefined);
    const ratios = new Float32Array(lines.length * REACH);
    const endings = lines.map((line) => this.ending(line));
    writeRatios(evidence, weights, endings, ratios);
    return Array.from(labelsOf(viterbi(topology, ratios)), (label) => (label === NO_RHYME ? null : label));
  }

  private ending(line: readonly string[]): Ending {
    const { script, counts } = this.tables;
    const words = line
      .slice(-TAIL)
      .reverse()
      .map((text) => {
        const word = describeWord(text, script);
        const spelling = viewsOf(counts.views, word.suffixes);
        return { word, guess: this.guess(text), vowels: Array.from(this.vowelsOf(text)), spelling };
      });
    const vowels = tailVowels(words);
    return { words, vowels, sound: viewsOf(counts.views, soundKeys(vowels)) };
  }

  private guess(word: string): Guess {
    const { script, classes } = this.tables;
    const id = idOf(this.vocabulary, word);
    if (id >= 0) return classes.guesses[id];
    const scores = new Float32Array(classes.count);
    scoreSpelling(classes.prior, cluesOf(word, script.vowelLetters), scores);
    return bestGuess(scores);
  }

  private readings(word: string): Int32Array {
    const { script, classes, index } = this.tables;
    const id = idOf(this.vocabulary, word);
    if (id >= 0) return rowAt(index.readings, id);
    return Int32Array.from(readingsOf(describeWord(word, script), this.guess(word), 0, script, classes));
  }

  private compareWords(a: string, b: string): Rhyme {
    const { partners, uses } = this.tables.index;
    const [idA, idB] = [idOf(this.vocabulary, a), idOf(this.vocabulary, b)];
    const at = idA < 0 ? -1 : findSorted(partners.values, partners.starts[idA], partners.starts[idA + 1], idB);
    const other = this.readings(b);
    return bestMatch(this.readings(a), other, 0, other.length, idB, at < 0 ? 0 : uses[at] / 255);
  }
}
