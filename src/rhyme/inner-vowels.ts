// Words such as "the" never end a line, and nor does the first syllable of "away". But rhyming lines often share their
// second-last vowel too, and that tells how such syllables sound.
import { PairIndex } from '../core/pair-index.js';
import { type Rows, rowLength } from '../core/rows.js';
import { NO_RHYME } from './hmm.js';
import { eachStretch, type LineEnds } from './line-ends.js';
import { areComparable } from './neighbours.js';
import { UNSURE_VOWEL, type Word } from './words.js';

const FARTHEST = 3;
/** The commonest words stand opposite each other for reasons of grammar, so they have no vote. */
const FIRST_VOTER = 100;
/** A vowel that ends a smaller share of the lines is probably a splinter of another. */
const COMMON_SHARE = 0.005;
const LEAST_DEVIATIONS = 3;
const PRIOR_VOTES = 3;

/** For each line, the word that holds its second-last syllable, or -1, and that syllable's place in `vowels.values`. */
function secondLastSyllables({ lines, lastWords }: LineEnds, vowels: Rows): { owners: Int32Array; places: Int32Array } {
  const owners = lastWords.map((last, line) => {
    if (rowLength(vowels, last) > 1) return last;
    return rowLength(lines, line) > 1 ? lines.values[lines.starts[line + 1] - 2] : -1;
  });
  return { owners, places: owners.map((word, line) => vowels.starts[word + 1] - (word === lastWords[line] ? 2 : 1)) };
}

function commonVowels({ lastWords }: LineEnds, { starts, values }: Rows): Set<number> {
  const uses = new Map<number, number>();
  for (const word of lastWords)
    uses.set(values[starts[word + 1] - 1], (uses.get(values[starts[word + 1] - 1]) ?? 0) + 1);
  uses.delete(UNSURE_VOWEL);
  return new Set([...uses].filter(([, count]) => count > COMMON_SHARE * lastWords.length).map(([vowel]) => vowel));
}

/** Rewrites doubtful vowels as those that stand opposite them more often in lines that rhyme than in other lines. */
export function settleInnerVowels(vowels: Rows, words: readonly Word[], ends: LineEnds, labels: Int32Array): void {
  const { values } = vowels;
  const { owners, places } = secondLastSyllables(ends, vowels);
  const common = commonVowels(ends, vowels);
  const isDoubtful = (line: number): boolean =>
    words[owners[line]].ways.length === 0 &&
    (values[places[line]] === UNSURE_VOWEL ||
      (rowLength(vowels, owners[line]) === 1 && !common.has(values[places[line]])));

  // Votes of lines that do not rhyme, and then of lines that do.
  const ballots = new PairIndex();
  const votes: [number, number][] = [];
  const totals = [new Int32Array(values.length), new Int32Array(values.length)];
  eachStretch(ends.verseStarts, (from, to) => {
    for (let line = from; line < to; line++) {
      if (owners[line] < 0 || !isDoubtful(line)) continue;
      for (let other = Math.max(from, line - FARTHEST); other < Math.min(to, line + FARTHEST + 1); other++) {
        if (owners[other] < FIRST_VOTER || owners[other] === owners[line]) continue;
        if (!common.has(values[places[other]]) || !areComparable(ends, words, line, other)) continue;
        const side = Number(labels[line] !== NO_RHYME && labels[line] === labels[other]);
        const ballot = ballots.add(places[line], values[places[other]]);
        votes[ballot] ??= [0, 0];
        votes[ballot][side]++;
        totals[side][places[line]]++;
      }
    }
  });

  const bars = new Float32Array(values.length).fill(LEAST_DEVIATIONS);
  votes.forEach(([apart, rhyming], ballot) => {
    const place = ballots.firsts.values[ballot];
    const scale = totals[1][place] / (totals[0][place] + 1);
    const expected = apart * scale + PRIOR_VOTES;
    const deviations = (rhyming - expected) / Math.sqrt(expected * (1 + scale));
    if (deviations > bars[place]) [bars[place], values[place]] = [deviations, ballots.seconds.values[ballot]];
  });
}
