// Translation probabilities in both directions. A word's counts are smoothed towards those of its prefixes, and
// the shortest prefix's towards chance and likeness of spelling.
import { sharedArray } from '../core/arrays.js';
import type { PairTable } from '../core/pair-table.js';
import { type Rows, rowCount } from '../core/rows.js';
import { allWords, type Vocabulary } from '../text/vocabulary.js';
import { K } from './knob.js';
import { DIRECTIONS } from './model.js';
import { type Grouping, groupByPrefix, likenesses, plainSpelling } from './spelling.js';

const PREFIX_LETTERS = [K('P1', 3), K('P2', 5)].filter((x) => x > 0);
const A = [K('A1', 3), K('A2', 3), K('A3', 3)];
const COGNATE = K('COG', 0.3);
const LOO = K('LOO', 0.5);
const DISC = K('DISC', 0);
const NULLA = K('NULLA', 100);

export interface Lexicon {
  /** By entry and direction. */
  readonly probabilities: Float32Array;
  /** By side, each word's share of the text. */
  readonly shares: readonly Float32Array[];
  readonly likeness: Float32Array;
  /** From the coarsest to whole words. */
  readonly levels: readonly Grouping[];
}

function wordShares({ counts }: Vocabulary): Float32Array {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const shares = sharedArray(Float32Array, counts.length);
  for (let word = 0; word < counts.length; word++) shares[word] = Math.max(counts[word], 1) / Math.max(total, 1);
  return shares;
}

export function buildLexicon(input: { entries: Rows; vocabularies: readonly Vocabulary[] }): Lexicon {
  const { entries, vocabularies } = input;
  const spellings = vocabularies.map((vocabulary) => allWords(vocabulary).map(plainSpelling));
  return {
    probabilities: sharedArray(Float32Array, 2 * entries.values.length),
    shares: vocabularies.map(wordShares),
    likeness: likenesses(entries, spellings),
    levels: PREFIX_LETTERS.map((letters) => groupByPrefix(entries, spellings, letters)),
  };
}

export function estimateLexicon(input: { lexicon: Lexicon; table: PairTable; counts: Float32Array }): void {
  const { lexicon, table, counts } = input;
  const { probabilities, shares, likeness, levels } = lexicon;
  const { starts, values } = table.entries;
  const size = values.length;
  const sources = new Int32Array(size);
  for (let word = 0; word < rowCount(table.entries); word++) sources.fill(word, starts[word], starts[word + 1]);
  for (const d of DIRECTIONS) {
    const [given, made] = d === 0 ? [sources, values] : [values, sources];
    const share = shares[1 - d];
    const p = new Float32Array(size);
    for (let e = 0; e < size; e++) p[e] = 1 + (COGNATE * likeness[e]) / share[made[e]];
    const id = (n: number) => Int32Array.from({ length: n }, (_, i) => i);
    [...levels, undefined].forEach((level, l) => {
      const gc = level ? level.classes[d] : id(shares[d].length);
      const mc = level ? level.classes[1 - d] : id(share.length);
      const G = level ? level.groupClasses[0].length : size;
      const c = new Float32Array(G);
      const meet = new Float32Array(G);
      const tot = new Float64Array(gc.length);
      const cs = new Float64Array(mc.length);
      for (let w = 1; w < mc.length; w++) cs[mc[w]] += share[w];
      for (let e = 0; e < size; e++) {
        const g = level ? level.groupOfEntry[e] : e;
        c[g] += counts[2 * e + d];
        meet[g] += table.meetings[e];
      }
      const gg = level ? level.groupClasses[d] : given;
      for (let g = 0; g < G; g++) {
        c[g] *= 1 - LOO / meet[g];
        if (DISC > 0) c[g] *= c[g] / (c[g] + DISC);
        tot[gg[g]] += c[g];
      }
      const a0 = level ? A[l] : A[2];
      for (let e = 0; e < size; e++) {
        if (made[e] === 0) continue;
        const a = given[e] === 0 ? NULLA : a0;
        p[e] = (c[level ? level.groupOfEntry[e] : e] / cs[mc[made[e]]] + a * p[e]) / (tot[gc[given[e]]] + a);
      }
    });
    for (let e = 0; e < size; e++) probabilities[2 * e + d] = Math.max(1e-12, p[e] * share[made[e]]);
  }
}
