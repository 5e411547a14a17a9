// EM over the whole corpus. A passage is always judged by the counts of the others, so nothing confirms itself.
import { type Random, randomBelow } from '../core/random.js';
import { ClassLearner } from './class-learner.js';
import type { Seeds } from './class-seeds.js';
import {
  type Ending,
  Evidence,
  FEATURES,
  firstWeights,
  type HeardWord,
  soundKeys,
  TAIL,
  tailVowels,
} from './evidence.js';
import { forwardBackward } from './hmm.js';
import { KeyCounter } from './key-table.js';
import type { LineEnds } from './line-ends.js';
import { type LinkCounts, linkKey, viewsOf } from './link-counts.js';
import { fitLogistic } from './logistic.js';
import type { SoundClasses } from './sound-classes.js';
import { REACH, reweighted, type Topology } from './topologies.js';
import { ONE_LINK, type WordGraph, WordGraphBuilder } from './word-graph.js';
import { type Script, vowelsOfWord, type Word } from './words.js';

const PASSAGE_LINES = 48;
const SAMPLE_LINES = 20000;
const LEAST_LINK = 0.1;

export class Trainer {
  weights = firstWeights();
  classes?: SoundClasses;
  graph: WordGraph;
  counter = new KeyCounter();
  counts: LinkCounts;
  readonly ratios: Float32Array;
  private readonly links: Float32Array;
  private readonly firstChances: Float64Array;
  private learner?: ClassLearner;
  private heard: HeardWord[] = [];
  private soundKeys: Int32Array;
  private readonly verseOf: Int32Array;

  constructor(
    private readonly ends: LineEnds,
    private readonly words: readonly Word[],
    private readonly script: Script,
    public topology: Topology,
    private readonly seeds: Seeds | undefined,
    private readonly random: Random,
  ) {
    const lines = ends.lastWords.length;
    this.ratios = new Float32Array(lines * REACH);
    this.links = new Float32Array(lines * REACH);
    this.soundKeys = new Int32Array(2 * lines);
    this.firstChances = topology.chances;
    this.graph = new WordGraphBuilder().build(words.length);
    this.counts = { views: this.counter.table, links: this.counter.table, chance: 0 };
    this.verseOf = new Int32Array(lines);
    for (let v = 1; v < ends.verseStarts.length; v++)
      this.verseOf.fill(ends.verseStarts[v - 1], ends.verseStarts[v - 1], ends.verseStarts[v]);
  }

  learnClasses(): SoundClasses {
    this.learner ??= new ClassLearner(this.words, this.script.vowelLetters, this.seeds, this.graph, this.random);
    this.classes = this.learner.refine(this.graph);
    return this.classes;
  }

  private isFresh(line: number, other: number): boolean {
    return !(this.ends.repeats[line] && this.ends.repeats[other]) && this.ends.hashes[line] !== this.ends.hashes[other];
  }

  private tail(line: number): HeardWord[] {
    const { starts, values } = this.ends.lines;
    const words = [];
    for (let at = starts[line + 1] - 1; at >= starts[line] && words.length < TAIL; at--)
      words.push(this.heard[values[at]]);
    return words;
  }

  private eachLink(from: number, to: number, visit: (line: number, other: number, weight: number) => void): void {
    const { lastWords } = this.ends;
    for (let at = from * REACH; at < to * REACH; at++) {
      if (this.links[at] < LEAST_LINK) continue;
      const line = Math.floor(at / REACH);
      const other = line - 1 - (at % REACH);
      if (lastWords[line] === lastWords[other] || !this.isFresh(line, other)) continue;
      if (this.words[lastWords[line]].isSilent || this.words[lastWords[other]].isSilent) continue;
      visit(line, other, Math.round(this.links[at] * ONE_LINK));
    }
  }

  private tally(from: number, to: number, sign: number): void {
    const { lastWords } = this.ends;
    this.eachLink(from, to, (line, other, weight) => {
      const a = this.words[lastWords[line]].suffixes;
      const b = this.words[lastWords[other]].suffixes;
      for (let level = 0; level < a.length; level++) this.counter.add(linkKey(a[level], b[level]), sign * weight);
      if (this.classes)
        for (let level = 0; level < 2; level++)
          this.counter.add(linkKey(this.soundKeys[2 * line + level], this.soundKeys[2 * other + level]), sign * weight);
    });
  }

  count(lines: number): void {
    const { lastWords, repeats } = this.ends;
    const views = new KeyCounter();
    const uses = new Int32Array(this.words.length);
    let total = 0;
    for (let line = 0; line < lines; line++)
      if (!repeats[line]) {
        uses[lastWords[line]]++;
        total++;
      }
    uses.forEach((count, word) => {
      if (count) for (const key of this.words[word].suffixes) views.add(key, count);
    });
    this.heard = this.words.map((word, id) => {
      const guess = this.classes?.guesses[id] ?? 0;
      return {
        word,
        guess,
        vowels: this.classes ? vowelsOfWord(word, guess, this.script, this.classes) : [],
        spelling: viewsOf(views.table, word.suffixes),
      };
    });
    if (this.classes)
      for (let line = 0; line < lines; line++) {
        const keys = soundKeys(tailVowels(this.tail(line)));
        this.soundKeys.set(keys, 2 * line);
        if (!repeats[line]) for (const key of keys) views.add(key, 1);
      }
    this.counter = new KeyCounter();
    this.tally(0, lines, 1);
    const mass = this.graph.masses.reduce((sum, mass) => sum + mass, 0);
    this.counts = { views: views.table, links: this.counter.table, chance: mass / (total * total + 1) };
  }

  private ending(line: number, from: number, to: number): Ending {
    const words = this.tail(line);
    const last = this.ends.lastWords[line];
    if (this.classes && this.learner && words.length > 0 && this.graph.masses[last] < 15) {
      const guess = this.learner.guess(last, from, to);
      if (guess !== words[0].guess)
        words[0] = { ...words[0], guess, vowels: vowelsOfWord(words[0].word, guess, this.script, this.classes) };
    }
    const vowels = tailVowels(words);
    return { words, vowels, sound: viewsOf(this.counts.views, soundKeys(vowels)) };
  }

  round(): void {
    const { verseStarts, lastWords } = this.ends;
    const lines = lastWords.length;
    this.count(lines);
    const evidence = new Evidence(this.weights, this.counts, this.classes);
    const every = Math.ceil(lines / SAMPLE_LINES);
    const sampled: number[] = [];
    let size = 0;
    for (let v = 0; v + 1 < verseStarts.length && size < 2 * SAMPLE_LINES; v += every) {
      sampled.push(v);
      size += verseStarts[v + 1] - verseStarts[v];
    }
    const near = new Float32Array(size * (REACH + 2) * FEATURES);
    const pool: Ending[] = [];
    const poolLines: number[] = [];
    const isSampled = new Set(sampled);
    for (let v = 0; v + 1 < verseStarts.length; v++) {
      const [start, end] = [verseStarts[v], verseStarts[v + 1]];
      const keep = isSampled.has(v);
      const endings: Ending[] = [];
      for (let from = start; from < end; from += PASSAGE_LINES) {
        const to = Math.min(end, from + PASSAGE_LINES);
        this.tally(from, to, -1);
        for (let line = from; line < to; line++) {
          const ending = this.ending(line, from, to);
          endings.push(ending);
          for (let back = 0; back < Math.min(REACH, line - start); back++) {
            this.ratios[line * REACH + back] = evidence.ratio(ending, endings[line - start - 1 - back]);
            if (keep) near.set(evidence.features, (pool.length * (REACH + 2) + back) * FEATURES);
          }
          if (keep) {
            for (let n = 0; n < 2 && pool.length > 0; n++) {
              const pick = randomBelow(this.random, pool.length);
              if (poolLines[pick] >= from - REACH) continue;
              evidence.ratio(ending, pool[pick]);
              near.set(evidence.features, (pool.length * (REACH + 2) + REACH + n) * FEATURES);
            }
            pool.push(ending);
            poolLines.push(line);
          }
        }
        this.tally(from, to, 1);
      }
    }
    const uses = this.firstChances.map((chance) => 20 * chance);
    const builder = new WordGraphBuilder();
    for (let v = 0; v + 1 < verseStarts.length; v++) {
      const [from, to] = [verseStarts[v] * REACH, verseStarts[v + 1] * REACH];
      forwardBackward(this.topology, this.ratios.subarray(from, to), this.links.subarray(from, to), uses);
    }
    this.topology = reweighted(this.topology, uses);
    this.eachLink(0, lines, (line, other, weight) => builder.add(lastWords[line], lastWords[other], line, weight));
    this.graph = builder.build(this.words.length);

    const positives = new Float32Array(size * (REACH + 2));
    const negatives = new Float32Array(size * (REACH + 2));
    let [p, n] = [0, 0];
    poolLines.forEach((line, at) => {
      for (let back = 0; back < REACH + 2; back++) {
        const row = at * (REACH + 2) + back;
        if (near[row * FEATURES] === 0) continue;
        if (back >= REACH) {
          negatives[row] = 1;
          n++;
        } else if (this.links[line * REACH + back] > 0.02 && this.isFresh(line, line - 1 - back)) {
          positives[row] = this.links[line * REACH + back];
          p += positives[row];
        }
      }
    });
    if (n > 200)
      this.weights = fitLogistic(
        { features: near, positives, negatives: negatives.map((w) => (w * p) / n) },
        this.weights,
        firstWeights(),
        3,
      );
  }
}
