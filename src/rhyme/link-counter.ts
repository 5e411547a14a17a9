import type { CorpusEndings } from './corpus-endings.js';
import { KeyCounter } from './key-table.js';
import { type LinkCounts, linkKey, type Views } from './link-counts.js';
import { areComparable } from './neighbours.js';
import { REACH } from './topologies.js';
import { ONE_LINK, type WordGraph, WordGraphBuilder } from './word-graph.js';

const LEAST_LINK = 0.15;
/** How many counts a stored model keeps, at most. */
const MOST_STORED = 100000;

/** Counts the rhymes that the model believes in. `links` holds their probabilities, REACH to a line. */
export class LinkCounter {
  readonly counts: LinkCounts;
  private readonly counter = new KeyCounter();

  constructor(
    private readonly endings: CorpusEndings,
    private readonly links: Float32Array,
  ) {
    const mass = 2 * this.tally(0, links.length / REACH, 1);
    this.counts = { views: endings.views, links: this.counter.table, chance: mass / (endings.lineCount ** 2 + 1) };
  }

  /** Runs `work` while the counts lack the links of the lines from `from` up to `to`. */
  without(from: number, to: number, work: () => void): void {
    this.tally(from, to, -1);
    work();
    this.tally(from, to, 1);
  }

  /** The counts that are worth storing. */
  pruned(): LinkCounts {
    return { ...this.counts, links: this.counter.largest(MOST_STORED, ONE_LINK / 2) };
  }

  graph(): WordGraph {
    const { ends, words } = this.endings;
    const builder = new WordGraphBuilder();
    this.eachLink(0, ends.lastWords.length, (line, other, weight) =>
      builder.add(ends.lastWords[line], ends.lastWords[other], line, weight),
    );
    return builder.build(words.length);
  }

  private tally(from: number, to: number, sign: number): number {
    let total = 0;
    this.eachLink(from, to, (line, other, weight) => {
      this.add(this.endings.spellingAt(line), this.endings.spellingAt(other), sign * weight);
      this.add(this.endings.soundAt(line), this.endings.soundAt(other), sign * weight);
      total += weight;
    });
    return total / ONE_LINK;
  }

  private add(a: Views, b: Views, weight: number): void {
    for (let level = 0; level < a.keys.length; level++) this.counter.add(linkKey(a.keys[level], b.keys[level]), weight);
  }

  private eachLink(from: number, to: number, visit: (line: number, other: number, weight: number) => void): void {
    const { links, endings } = this;
    for (let line = from; line < to; line++) {
      for (let back = 0; back < REACH; back++) {
        const link = links[line * REACH + back];
        if (link < LEAST_LINK || !areComparable(endings.ends, endings.words, line, line - 1 - back)) continue;
        visit(line, line - 1 - back, Math.round(link * ONE_LINK));
      }
    }
  }
}
