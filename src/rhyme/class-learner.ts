// A block model of the rhyme graph: each word has a class, and each two classes a rate at which they rhyme.
import type { Random } from '../core/random.js';
import { rowsOf } from '../core/rows.js';
import { type Seeds, seedByRhymes } from './class-seeds.js';
import { describeClasses } from './class-vowels.js';
import { bestGuess, chanceIn, classIn, type Guess, type SoundClasses } from './sound-classes.js';
import { cluesOf, type SpellingPrior, scoreSpelling, trainSpellingPrior } from './spelling-prior.js';
import { ONE_LINK, type WordGraph } from './word-graph.js';
import type { Word } from './words.js';

const MOST_EXAMPLES = 30000;
const SWEEPS = 2;
const MERGING_LIKENESS = 0.25;

export class ClassLearner {
  private count: number;
  private guesses: Int32Array;
  private lifts: Float32Array = new Float32Array();
  private logLifts: Float32Array = new Float32Array();
  private prior: SpellingPrior;
  private scores: Float32Array = new Float32Array();
  private votes: Float32Array = new Float32Array();
  private readonly clues: number[][] = [];

  /** Words that `given` has a guess for keep it. Without it, the classes are found in the graph. */
  constructor(
    private readonly words: readonly Word[],
    private readonly vowelLetters: string,
    private readonly given: Seeds | undefined,
    private graph: WordGraph,
    private readonly random: Random,
  ) {
    const { count, guesses } = given ?? seedByRhymes(graph);
    [this.count, this.guesses] = [count, guesses.slice()];
    this.prior = this.trainPrior();
  }

  refine(graph: WordGraph): SoundClasses {
    this.graph = graph;
    if (!this.given) {
      for (let sweep = 0; sweep < SWEEPS; sweep++) this.sweep(Number.MIN_VALUE);
      this.mergeClasses();
      this.prior = this.trainPrior();
    }
    this.sweep(0);
    const { count, lifts, prior, guesses, given } = this;
    const classes = { count, lifts, prior, guesses, vowels: rowsOf(given?.vowels ?? []), muteEndings: [] };
    return describeClasses(classes, this.words, graph.masses, this.vowelLetters);
  }

  /** The word's class by its spelling and its rhymes, but for those made on the lines from `from` up to `to`. */
  guess(word: number, from = 0, to = 0): Guess {
    if (this.given?.guesses[word] || this.words[word].isSilent) return this.guesses[word];
    const { count, scores, votes, logLifts, guesses } = this;
    const { ends, words, lines, weights } = this.graph;
    scoreSpelling(this.prior, this.cluesOf(word), scores);
    votes.fill(0);
    for (let at = ends.starts[word]; at < ends.starts[word + 1]; at++) {
      const link = ends.values[at] >> 1;
      if (lines[link] >= from && lines[link] < to) continue;
      const other = guesses[words[ends.values[at] ^ 1]];
      votes[classIn(other, 0)] += (chanceIn(other, 0) * weights[link]) / ONE_LINK;
    }
    const damping = 0.7;
    for (let voter = 0; voter < count; voter++) {
      const vote = votes[voter] * damping;
      if (vote > 0) for (let at = 0; at < count; at++) scores[at] += vote * logLifts[voter * count + at];
    }
    return bestGuess(scores);
  }

  private cluesOf(word: number): number[] {
    this.clues[word] ??= cluesOf(this.words[word].text, this.vowelLetters);
    return this.clues[word];
  }

  private sweep(leastMass: number): void {
    const { count, guesses, graph } = this;
    const { links, masses, total } = this.countLinks();
    this.lifts = links.map((linked, cell) => {
      const [a, b] = [Math.floor(cell / count), cell % count];
      const usual = a === b ? Math.min(50, (0.5 * total + 10) / (masses[a] + 1)) : 0.3;
      return (linked + 1) / ((masses[a] * masses[b]) / (total + 1) + 1 / usual);
    });
    this.logLifts = this.lifts.map((lift) => Math.log(lift + 0.1));
    [this.scores, this.votes] = [new Float32Array(count), new Float32Array(count)];
    for (let word = 0; word < guesses.length; word++) {
      if (graph.masses[word] >= leastMass) guesses[word] = this.guess(word);
    }
  }

  private countLinks(): { links: Float32Array; masses: Float64Array; total: number } {
    const { count, guesses } = this;
    const { words, weights } = this.graph;
    const [links, masses] = [new Float32Array(count * count), new Float64Array(count)];
    for (let end = 0; end < words.length; end++) {
      const a = guesses[words[end]];
      const b = guesses[words[end ^ 1]];
      const weight = (chanceIn(a, 0) * chanceIn(b, 0) * weights[end >> 1]) / ONE_LINK;
      links[classIn(a, 0) * count + classIn(b, 0)] += weight;
      masses[classIn(a, 0)] += weight;
    }
    return { links, masses, total: masses.reduce((sum, mass) => sum + mass, 0) };
  }

  /** Joins classes that rhyme with each other nearly as readily as each does with itself. */
  private mergeClasses(): void {
    const { count, guesses } = this;
    const { links } = this.countLinks();
    let living = Array.from({ length: count }, (_, soundClass) => soundClass);
    let targets = living;
    for (;;) {
      let [best, kept, gone] = [MERGING_LIKENESS, -1, -1];
      for (const a of living) {
        for (const b of living) {
          const likeness = links[a * count + b] / Math.sqrt((links[a * count + a] + 4) * (links[b * count + b] + 4));
          if (a < b && likeness > best) [best, kept, gone] = [likeness, a, b];
        }
      }
      if (kept < 0) break;
      for (const other of living) links[kept * count + other] += links[gone * count + other];
      for (const other of living) links[other * count + kept] += links[other * count + gone];
      living = living.filter((soundClass) => soundClass !== gone);
      targets = targets.map((target) => (target === gone ? kept : target));
    }
    const renamed = targets.map((target) => living.indexOf(target));
    this.guesses = guesses.map((guess) => guess && (guess & 0xff00) | renamed[classIn(guess, 0)]);
    this.count = living.length;
  }

  private trainPrior(): SpellingPrior {
    const { guesses, given, graph } = this;
    const examples = [];
    for (let word = 0; word < guesses.length && examples.length < MOST_EXAMPLES; word++) {
      const weight = chanceIn(guesses[word], 0) * (given ? 1 : graph.masses[word] / (graph.masses[word] + 1));
      if (weight > 0.2) examples.push({ clues: this.cluesOf(word), soundClass: classIn(guesses[word], 0), weight });
    }
    return trainSpellingPrior(examples, this.count, examples.length > 10000 ? 2 : 4, this.random);
  }
}
