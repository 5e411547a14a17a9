import { IntList, sharedArray, sharedCopy } from './arrays.js';
import { FreestyleError } from './errors.js';
import { task } from './pool.js';
import { groupByKey, type Rows, rowCount, rowLength } from './rows.js';

/** Sentence pairs: row `p` of each side. Words are numbered from 1, and 0 is the empty word. */
export interface Bitext {
  readonly source: Rows;
  readonly target: Rows;
}

/** Every source word and target word that share a sentence pair, the empty word included. Each is an entry. */
export interface PairTable {
  /** Row `e` lists the target words of source word `e`, ascending. An entry is a place in `values`. */
  readonly entries: Rows;
  /** In how many sentence pairs each entry's words meet. */
  readonly meetings: Int32Array;
  /**
   * The entries of each sentence pair, looked up once. Source position `i` and target position `j` are at
   * `i * (targetLength + 1) + j`, where positions count from 1 and 0 is the empty word. A pair left out has no grid.
   */
  readonly grids: Rows;
}

export interface PairTableRequest {
  readonly bitext: Bitext;
  /** Pairs with a longer side, or an empty one, are left out. */
  readonly mostWords: number;
  /** Both sides share a vocabulary, and two words have one entry, under the lower id. */
  readonly mirrored?: boolean;
}

const MOST_CELLS = 2 ** 30;

function gridStarts({ bitext: { source, target }, mostWords }: PairTableRequest): Int32Array {
  const starts = sharedArray(Int32Array, source.starts.length);
  for (let pair = 0, total = 0; pair < rowCount(source); pair++) {
    const [n, m] = [rowLength(source, pair), rowLength(target, pair)];
    if (Math.min(n, m) > 0 && Math.max(n, m) <= mostWords) total += (n + 1) * (m + 1);
    if (total > MOST_CELLS) throw new FreestyleError('limit', `There is too much text: use at most ${pair} pairs.`);
    starts[pair + 1] = total;
  }
  return starts;
}

/** The list of all entries' partners, and by partner what is known of the word in hand. */
interface Partners {
  readonly partners: IntList;
  readonly meetings: Int32Array;
  readonly lastPair: Int32Array;
}

/** One side's words, each with the lines of the grids that it heads. */
class Occurrences {
  private readonly byWord: Rows;
  private readonly pairs: Int32Array;

  constructor(
    private readonly side: Rows,
    private readonly other: Rows,
    private readonly grids: Rows,
    private readonly isTarget: boolean,
    wordCount: number,
  ) {
    // Each sentence gets one more place, in front, for the empty word.
    const words = new Int32Array(side.values.length + rowCount(side)).fill(-1);
    this.pairs = new Int32Array(words.length);
    for (let pair = 0; pair < rowCount(side); pair++) {
      if (rowLength(grids, pair) === 0) continue;
      const first = side.starts[pair];
      for (let at = first; at <= side.starts[pair + 1]; at++) {
        words[at + pair] = at === first ? 0 : side.values[at - 1];
        this.pairs[at + pair] = pair;
      }
    }
    this.byWord = groupByKey(words, wordCount);
  }

  /** Counts the word's partners from `least` up, and lists each new one. */
  meet(word: number, least: number, { meetings, lastPair, partners }: Partners): void {
    const { starts, values } = this.other;
    for (let place = this.byWord.starts[word]; place < this.byWord.starts[word + 1]; place++) {
      const pair = this.pairs[this.byWord.values[place]];
      for (let first = starts[pair], at = first, end = starts[pair + 1]; at <= end; at++) {
        const partner = at === first ? 0 : values[at - 1];
        if (partner < least || lastPair[partner] === pair) continue;
        lastPair[partner] = pair;
        if (meetings[partner]++ === 0) partners.push(partner);
      }
    }
  }

  /** Writes the entries of the word and its partners from `least` up into the grids. */
  fill(word: number, least: number, entryOf: Int32Array): void {
    const { starts, values } = this.other;
    const cells = this.grids.values;
    for (let place = this.byWord.starts[word]; place < this.byWord.starts[word + 1]; place++) {
      const pair = this.pairs[this.byWord.values[place]];
      const position = this.byWord.values[place] - pair - this.side.starts[pair];
      const step = this.isTarget ? rowLength(this.side, pair) + 1 : 1;
      let cell = this.grids.starts[pair] + position * (this.isTarget ? 1 : rowLength(this.other, pair) + 1);
      if (least === 0) cells[cell] = entryOf[0];
      for (let at = starts[pair], end = starts[pair + 1]; at < end; at++) {
        cell += step;
        if (values[at] >= least) cells[cell] = entryOf[values[at]];
      }
    }
  }
}

/** One more than the highest word id. */
export function wordLimit({ values }: Rows): number {
  let highest = 0;
  for (let at = 0; at < values.length; at++) highest = Math.max(highest, values[at]);
  return highest + 1;
}

/** Works word by word, so that a small array by partner does the work of a large hash table. */
export function buildPairTable(request: PairTableRequest): PairTable {
  const { source, target } = request.bitext;
  const starts = gridStarts(request);
  const grids = { starts, values: sharedArray(Int32Array, starts[starts.length - 1]) };
  const limit = Math.max(wordLimit(source), wordLimit(target));
  const sides = [new Occurrences(source, target, grids, false, limit)];
  if (request.mirrored) sides.push(new Occurrences(target, source, grids, true, limit));

  const rowStarts = sharedArray(Int32Array, limit + 1);
  const [partners, meetings] = [new IntList(), new IntList()];
  const met = { partners, meetings: new Int32Array(limit), lastPair: new Int32Array(limit).fill(-1) };
  const entryOf = new Int32Array(limit);
  for (let word = 0; word < limit; word++) {
    // On the target side, the word's meetings with itself have been seen already.
    const least = (side: number): number => (request.mirrored ? word + side : 0);
    for (let side = 0; side < sides.length; side++) sides[side].meet(word, least(side), met);
    partners.values.subarray(rowStarts[word], partners.length).sort();
    for (let entry = rowStarts[word]; entry < partners.length; entry++) {
      const partner = partners.values[entry];
      entryOf[partner] = entry;
      meetings.push(met.meetings[partner]);
      met.meetings[partner] = 0;
      met.lastPair[partner] = -1;
    }
    for (let side = 0; side < sides.length; side++) sides[side].fill(word, least(side), entryOf);
    rowStarts[word + 1] = partners.length;
  }
  const entries = { starts: rowStarts, values: sharedCopy(partners.view()) };
  return { entries, meetings: sharedCopy(meetings.view()), grids };
}

export const BUILD_PAIR_TABLE = task('core/pair-table', buildPairTable);
