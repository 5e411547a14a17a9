// A hidden Markov model whose states are languages. It learns from the text itself how often each gives way to another.
import type { EncodedText } from '../text/encode.js';

/** A switch is likelier at the start of a line than inside it, and a verse starts afresh. */
const Place = { inLine: 0, lineStart: 1, verseStart: 2 } as const;
/** The first guess, for each place, of the chance that the language is drawn anew. */
const REDRAW_CHANCES = [0.02, 0.1, 1];
/** The first guess weighs as much as this many words. */
const PRIOR_WEIGHT = 20;
const ROUNDS = 3;

function placesOf({ lines, verseStarts }: EncodedText): Uint8Array {
  const places = new Uint8Array(lines.values.length + 1);
  for (const start of lines.starts) places[start] = Place.lineStart;
  for (const line of verseStarts) places[lines.starts[line]] = Place.verseStart;
  return places;
}

/** Scales the stretch of `size` values at `from` to a sum of 1, and gives the factor. */
function scaleToOne(values: Float64Array, from: number, size: number): number {
  let sum = 0;
  for (let at = from; at < from + size; at++) sum += values[at];
  const factor = 1 / sum;
  for (let at = from; at < from + size; at++) values[at] *= factor;
  return factor;
}

/** The likeliest of `size` languages for each token. `fits` has a row for each word: its likelihood in each language. */
export function likeliestLanguages(text: EncodedText, fits: Float64Array, size: number): Int16Array {
  const words = text.lines.values;
  const places = placesOf(text);
  const borders = text.verseStarts.map((line) => text.lines.starts[line]);
  const longest = borders.reduce((most, end, at) => Math.max(most, end - (borders[at - 1] ?? 0)), 0);
  const tags = new Int16Array(words.length);
  // Row 0 stands before the verse, always in the first language.
  const forward = new Float64Array((longest + 1) * size);
  forward[0] = 1;
  const factors = new Float64Array(longest + 1);
  const [backward, ahead] = [new Float64Array(size), new Float64Array(size)];

  // Both tables are indexed by place, the language before and the language after.
  const prior = new Float64Array(3 * size * size).map((_, at) => {
    const chance = REDRAW_CHANCES[Math.floor(at / size ** 2)];
    return PRIOR_WEIGHT * (chance / size + (at % size === Math.floor(at / size) % size ? 1 - chance : 0));
  });
  let counts = prior.slice();

  const tagVerse = (first: number, length: number, moves: Float64Array): void => {
    for (let step = 1; step <= length; step++) {
      const [table, fit] = [places[first + step - 1] * size * size, words[first + step - 1] * size];
      for (let to = 0; to < size; to++) {
        let sum = 0;
        for (let from = 0; from < size; from++)
          sum += forward[(step - 1) * size + from] * moves[table + from * size + to];
        forward[step * size + to] = sum * fits[fit + to];
      }
      factors[step] = scaleToOne(forward, step * size, size);
    }
    backward.fill(1);
    for (let step = length; step >= 1; step--) {
      const [table, fit] = [places[first + step - 1] * size * size, words[first + step - 1] * size];
      let best = 0;
      for (let to = 0; to < size; to++) {
        if (forward[step * size + to] * backward[to] > forward[step * size + best] * backward[best]) best = to;
        ahead[to] = backward[to] * fits[fit + to] * factors[step];
      }
      tags[first + step - 1] = best;
      for (let from = 0; from < size; from++) {
        backward[from] = 0;
        for (let to = 0; to < size; to++) {
          const onward = moves[table + from * size + to] * ahead[to];
          backward[from] += onward;
          counts[table + from * size + to] += forward[(step - 1) * size + from] * onward;
        }
      }
    }
  };

  for (let round = 0; round < ROUNDS; round++) {
    const moves = counts;
    for (let row = 0; row < moves.length; row += size) scaleToOne(moves, row, size);
    counts = prior.slice();
    for (let verse = 1; verse < borders.length; verse++)
      tagVerse(borders[verse - 1], borders[verse] - borders[verse - 1], moves);
  }
  return tags;
}
