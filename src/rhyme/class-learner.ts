// Spreads the seeded sound classes over the whole vocabulary, by spelling and by neighbours.
import type { Random } from '../core/random.js';
import { linkGain } from './class-search.js';
import type { Seeds } from './class-seeds.js';
import { describeClasses } from './class-vowels.js';
import { bestGuess, chanceIn, classIn, type Guess, type SoundClasses, scaled } from './sound-classes.js';
import { cluesOf, type SpellingPrior, scoreSpelling, trainSpellingPrior } from './spelling-prior.js';
import type { WordGraph } from './word-graph.js';
import type { Word } from './words.js';

const MOST_EXAMPLES = 20000;
const ROUNDS = 2;
const LEAST_MASS = 1;
const RHYME_ODDS = 0.15;
/** A word's links are not independent: songs reuse pairs. */
const VOTE_WEIGHT = 0.6;
/** A word is doubted once its links stay within its class less often than this share of its classmates'. */
const LEAST_LOYALTY = 0.6;
/** With links of this weight, a word teaches the spelling prior half as much as a sure one. */
const HALF_SURE = 3;
const PRIOR_LINKS = 3;
/** The lift between classes that do not rhyme: below 1, since rhymes take their share of the neighbours. */
const USUAL_LIFT = 0.6;

export class ClassLearner {
  readonly classes: SoundClasses;
  private readonly guesses: Int32Array;
  private readonly scores: Float32Array;
  private readonly votes: Float32Array;
  private readonly clues: number[][] = [];
  private prior: SpellingPrior;
  /** For each class, what a link to it says for belonging to it, and the share of its links that stay within it. */
  private gains: Float64Array = new Float64Array();
  private loyalties: Float64Array = new Float64Array();

  constructor(
    private readonly words: readonly Word[],
    private readonly graph: WordGraph,
    private readonly seeds: Seeds,
    private readonly vowelLetters: string,
    random: Random,
  ) {
    const { count } = seeds;
    this.guesses = seeds.guesses.slice();
    [this.scores, this.votes] = [new Float32Array(count), new Float32Array(count)];
    this.prior = this.trainPrior(random);
    for (let round = 0; round < (seeds.vowels ? 0 : ROUNDS); round++) {
      this.guessAll(LEAST_MASS);
      this.prior = this.trainPrior(random);
    }
    this.guessAll(0);
    const { prior, guesses } = this;
    const found = { count, prior, guesses, lifts: this.measureClasses() };
    this.classes = describeClasses(found, seeds.vowels, words, graph);
  }

  /** The word's class by its spelling and its links, but for those made on the lines from `from` up to `to`. */
  guess(word: number, from = 0, to = 0): Guess {
    if (this.isGiven(word) || this.words[word].isSilent || this.seeds.count === 0) return this.guesses[word];
    const { scores, votes, guesses, gains } = this;
    const { starts, others, lines, weights } = this.graph;
    scoreSpelling(this.prior, this.cluesOf(word), scores);
    votes.fill(0);
    let mass = 0;
    for (let at = starts[word]; at < starts[word + 1]; at++) {
      if (lines[at] >= from && lines[at] < to) continue;
      const voter = classIn(guesses[others[at]], 0);
      const vote = chanceIn(guesses[others[at]], 0) * weights[at];
      scores[voter] += VOTE_WEIGHT * vote * gains[voter];
      votes[voter] += vote;
      mass += vote;
    }
    const guess = bestGuess(scores);
    // Some words, such as "uh" and "the", end many lines and rhyme in few: the best class is still a poor one.
    const fit = (votes[classIn(guess, 0)] + 2) / (LEAST_LOYALTY * mass * this.loyalties[classIn(guess, 0)] + 2);
    return fit < 1 ? scaled(guess, fit) : guess;
  }

  private isGiven(word: number): boolean {
    return this.seeds.vowels !== undefined && this.seeds.guesses[word] !== 0;
  }

  private cluesOf(word: number): number[] {
    this.clues[word] ??= cluesOf(this.words[word].text, this.vowelLetters);
    return this.clues[word];
  }

  private guessAll(leastMass: number): void {
    this.measureClasses();
    this.graph.masses.forEach((mass, word) => {
      if (mass >= leastMass) this.guesses[word] = this.guess(word);
    });
  }

  /** Renews the gains and loyalties, and gives the lifts. */
  private measureClasses(): Float32Array {
    const { guesses, seeds } = this;
    const { starts, others, weights } = this.graph;
    const { count } = seeds;
    const [links, masses] = [new Float32Array(count * count), new Float64Array(count)];
    guesses.forEach((guess, word) => {
      const [own, chance] = [classIn(guess, 0), chanceIn(guess, 0)];
      for (let at = starts[word]; at < starts[word + 1] && chance > 0; at++) {
        const weight = chance * chanceIn(guesses[others[at]], 0) * weights[at];
        links[own * count + classIn(guesses[others[at]], 0)] += weight;
        masses[own] += weight;
      }
    });
    const total = masses.reduce((sum, mass) => sum + mass, 1);
    this.gains = masses.map((mass) => linkGain(mass, total, RHYME_ODDS));
    this.loyalties = masses.map((mass, own) => links[own * count + own] / (mass + 1));
    return links.map((linked, cell) => {
      const [a, b] = [Math.floor(cell / count), cell % count];
      const usual = a === b ? Math.min(30, (0.3 * total + 200) / (masses[a] + 20)) : USUAL_LIFT;
      return (linked + PRIOR_LINKS) / ((masses[a] * masses[b]) / total + PRIOR_LINKS / usual);
    });
  }

  private trainPrior(random: Random): SpellingPrior {
    const { guesses, graph } = this;
    const examples = [];
    for (let word = 0; word < guesses.length && examples.length < MOST_EXAMPLES; word++) {
      const weight =
        chanceIn(guesses[word], 0) * (this.isGiven(word) ? 1 : graph.masses[word] / (graph.masses[word] + HALF_SURE));
      if (weight > 0.25) examples.push({ clues: this.cluesOf(word), soundClass: classIn(guesses[word], 0), weight });
    }
    return trainSpellingPrior(examples, this.seeds.count, examples.length > 8000 ? 2 : 4, random);
  }
}
