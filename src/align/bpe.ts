// Byte-pair encoding (Sennrich, Haddow and Birch, 2016).
import { type Rows, RowsBuilder, rowAt, rowCount } from '../core/rows.js';
import { allWords, type Vocabulary, VocabularyBuilder } from '../text/vocabulary.js';
import type { EncodedSide } from './encode.js';

/** Two subwords with a tab between. A word's last subword ends in a space. No token holds either character. */
export type Merge = string;

/** A longer word, such as an address, stays whole. */
const MOST_LETTERS = 100;

const lettersOf = (word: string): string[] =>
  word.length > MOST_LETTERS ? [`${word} `] : (`${word} `.match(/[^ ] ?/gu) ?? []);

const mergesOf = (pieces: readonly string[]): Merge[] => pieces.slice(1).map((piece, at) => `${pieces[at]}\t${piece}`);

function applyMerge(pieces: readonly string[], merge: Merge): string[] {
  const [left, right] = merge.split('\t');
  const merged: string[] = [];
  for (let at = 0; at < pieces.length; at++) {
    merged.push(pieces[at] === left && pieces[at + 1] === right ? left + pieces[++at] : pieces[at]);
  }
  return merged;
}

/** Up to `mergeCount` merges, each of the commonest neighbours. It stops when none occur twice. */
export function learnMerges(vocabulary: Vocabulary, mergeCount: number): Merge[] {
  const words = allWords(vocabulary).map(lettersOf);
  const candidates = new Map<Merge, { count: number; words: Set<number> }>();
  // Candidates by the count that they had when filed. One that has fallen since is filed again when its turn comes.
  const byCount = new Map<number, Merge[]>();
  let highest = 0;

  const file = (merge: Merge): void => {
    const count = candidates.get(merge)?.count ?? 0;
    if (!byCount.get(count)?.push(merge)) byCount.set(count, [merge]);
    highest = Math.max(highest, count);
  };
  const tally = (word: number, sign: number, changed: Set<Merge>): void => {
    for (const merge of mergesOf(words[word])) {
      const candidate = candidates.get(merge) ?? { count: 0, words: new Set() };
      if (candidate.count === 0) changed.add(merge);
      candidates.set(merge, candidate);
      candidate.count += sign * vocabulary.counts[word];
      candidate.words.add(word);
    }
  };

  const merges: Merge[] = [];
  const fresh = new Set<Merge>();
  for (let word = 0; word < words.length; word++) tally(word, 1, fresh);
  while (merges.length < mergeCount) {
    fresh.forEach(file);
    fresh.clear();
    while (highest > 1 && !byCount.get(highest)?.length) highest--;
    if (highest <= 1) break;
    const merge = byCount.get(highest)?.pop() as Merge;
    const candidate = candidates.get(merge);
    if (candidate?.count !== highest) {
      file(merge);
      continue;
    }
    merges.push(merge);
    for (const word of [...candidate.words]) {
      tally(word, -1, fresh);
      words[word] = applyMerge(words[word], merge);
      tally(word, 1, fresh);
    }
  }
  return merges;
}

export function splitWord(word: string, ranks: ReadonlyMap<Merge, number>): string[] {
  for (let pieces = lettersOf(word); ; ) {
    const known = mergesOf(pieces).filter((merge) => ranks.has(merge));
    if (known.length === 0) return pieces;
    const first = known.reduce((a, b) => ((ranks.get(a) as number) <= (ranks.get(b) as number) ? a : b));
    pieces = applyMerge(pieces, first);
  }
}

/** The side as subwords, and for each subword the position of its word. */
export function splitSide(side: EncodedSide, merges: readonly Merge[]): EncodedSide & { wordPositions: Rows } {
  const ranks = new Map(merges.map((merge, rank) => [merge, rank]));
  const builder = new VocabularyBuilder();
  const drafts = allWords(side.vocabulary).map((word) => splitWord(word, ranks).map((piece) => builder.draft(piece)));
  const [pieces, positions] = [new RowsBuilder(), new RowsBuilder()];
  for (let line = 0; line < rowCount(side.rows); line++) {
    rowAt(side.rows, line).forEach((word, position) => {
      for (const piece of drafts[word]) {
        pieces.push(piece);
        positions.push(position);
      }
    });
    pieces.endRow();
    positions.endRow();
  }
  const rows = pieces.build();
  return { rows, vocabulary: builder.build(rows.values).vocabulary, wordPositions: positions.build() };
}
