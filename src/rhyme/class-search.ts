// Finds sound classes among the most linked words, by moving words and whole classes as the Louvain method does.
// The model: a line's neighbour ends in any word by chance, or else in a word of the line's own class.
import { groupByKey, rowAt } from '../core/rows.js';
import type { Seeds } from './class-seeds.js';
import { guessOf } from './sound-classes.js';
import type { WordGraph } from './word-graph.js';
import type { Word } from './words.js';

const MOST_CLASSES = 200;
const MOST_WORDS = 4000;
const LEAST_MASS = 3;
const LEAST_CLASS_MASS = 15;
/** A word with more links than this moves alone. The others move with those that are spelled like them. */
const LONE_MASS = 25;
/** The odds of a rhyme against chance. Set below the truth, since fine classes are the purer ones. */
const RHYME_ODDS = 0.15;
/** Size draws words only to a class that they are clearly linked to. Otherwise a small corpus ends as one class. */
const LEAST_LIFT = 1.7;
const LEAST_VOTES = 2;
const ROUNDS = 4;
const NO_CLASS = -1;
const MOVING = -2;

/** What a link within a class adds to the log-likelihood, given the class's mass and the whole graph's. */
export const linkGain = (mass: number, total: number, odds: number): number =>
  Math.log(1 + (odds * total) / (mass + 10));

/** Words are cheaper to place in a large class. Without this, a small corpus splinters along its chance links. */
const sizeGain = (size: number): number => size * Math.log(Math.max(1, size));

class Partition {
  /** For each class, the weight of its members' links, and of the links within it. */
  readonly masses: Float64Array;
  private readonly inner: Float64Array;
  private readonly sizes: Float64Array;
  private readonly votes: Float64Array;

  constructor(
    private readonly graph: WordGraph,
    readonly classes: Int32Array,
    count: number,
  ) {
    [this.masses, this.inner, this.sizes, this.votes] = [0, 0, 0, 0].map(() => new Float64Array(count));
    classes.forEach((own, word) => {
      if (own === NO_CLASS) return;
      this.masses[own] += graph.masses[word];
      this.sizes[own]++;
      for (let at = graph.starts[word]; at < graph.starts[word + 1]; at++) {
        if (classes[graph.others[at]] === own) this.inner[own] += graph.weights[at] / 2;
      }
    });
  }

  members(): Int32Array[] {
    const rows = groupByKey(this.classes, this.masses.length);
    return Array.from(this.masses, (_, own) => rowAt(rows, own)).filter((group) => group.length > 0);
  }

  /** Puts words that share a class in the class that suits them best. */
  move(group: Int32Array, sizeWeight: number): void {
    const { graph, classes, masses, inner, sizes, votes } = this;
    const own = classes[group[0]];
    const voted: number[] = [];
    let [mass, within] = [0, 0];
    for (const word of group) classes[word] = MOVING;
    for (const word of group) {
      mass += graph.masses[word];
      for (let at = graph.starts[word]; at < graph.starts[word + 1]; at++) {
        const other = classes[graph.others[at]];
        if (other === MOVING) within += graph.weights[at] / 2;
        if (other < 0) continue;
        if (votes[other] === 0) voted.push(other);
        votes[other] += graph.weights[at];
      }
    }
    inner[own] -= votes[own] + within;
    masses[own] -= mass;
    sizes[own] -= group.length;
    const isDrawn = (to: number): boolean =>
      to === own || votes[to] > (LEAST_LIFT * mass * masses[to]) / graph.total + LEAST_VOTES;
    const gain = (to: number): number =>
      (inner[to] + votes[to] + within) * linkGain(masses[to] + mass, graph.total, RHYME_ODDS) -
      inner[to] * linkGain(masses[to], graph.total, RHYME_ODDS) +
      (isDrawn(to) ? sizeWeight : 0) * (sizeGain(sizes[to] + group.length) - sizeGain(sizes[to]));
    let [best, bestGain] = [own, gain(own)];
    for (const other of voted) if (gain(other) > bestGain) [best, bestGain] = [other, gain(other)];
    inner[best] += votes[best] + within;
    masses[best] += mass;
    sizes[best] += group.length;
    for (const word of group) classes[word] = best;
    for (const other of voted) votes[other] = 0;
  }
}

export function searchClasses(graph: WordGraph, words: readonly Word[]): Seeds {
  const { masses } = graph;
  const linked = [...masses.keys()].filter((word) => masses[word] >= LEAST_MASS).sort((a, b) => masses[b] - masses[a]);
  const firstClasses = new Map<string | number, number>();
  const classes = new Int32Array(words.length).fill(NO_CLASS);
  for (const word of linked.slice(0, MOST_WORDS)) {
    const { text, lastGroup, lastTwoGroups } = words[word];
    const key =
      masses[word] > LONE_MASS ? word : text.slice(-(lastTwoGroups > text.length ? lastGroup : lastTwoGroups));
    classes[word] = firstClasses.get(key) ?? firstClasses.size;
    firstClasses.set(key, classes[word]);
  }
  const partition = new Partition(graph, classes, firstClasses.size);
  const units = partition.members();
  for (let round = 0; round < ROUNDS; round++) {
    for (const unit of [...units, ...units]) partition.move(unit, 0);
    // At full weight from the start, one class would swallow the rest before they had formed.
    for (const group of partition.members()) partition.move(group, round / (ROUNDS - 1));
  }
  const kept = [...partition.masses.keys()]
    .filter((own) => partition.masses[own] >= LEAST_CLASS_MASS)
    .sort((a, b) => partition.masses[b] - partition.masses[a])
    .slice(0, MOST_CLASSES);
  const guesses = new Map(kept.map((own, soundClass) => [own, guessOf(soundClass, 1)]));
  return { count: kept.length, guesses: classes.map((own) => guesses.get(own) ?? 0) };
}
