// The tables behind the kernel's random choices. A chance is a threshold for a 31-bit random number.
import { sumOf } from '../core/lists.js';

const CERTAIN = 2 ** 31 - 1;
/** Words that make up much more than this share of the text are thinned out. */
const COMMON_SHARE = 1e-3;

const threshold = (chance: number): number => Math.min(1, chance) * CERTAIN;

/** The chance that each use of a word is learned from, by word2vec's formula. */
export function keepChances(counts: Int32Array): Int32Array {
  const common = COMMON_SHARE * sumOf(counts);
  return counts.map((count) => threshold(Math.sqrt(common / count) + common / count));
}

/** Walker's alias table: for each word, the chance that a draw of it stands, and the word that it yields otherwise. */
export function noiseTable(counts: Int32Array, exponent: number): Int32Array {
  const weights = Float64Array.from(counts, (count) => count ** exponent);
  const mean = sumOf(weights) / counts.length;
  const table = new Int32Array(2 * counts.length);
  const [light, heavy]: number[][] = [[], []];
  weights.forEach((weight, word) => {
    table[2 * word] = CERTAIN;
    table[2 * word + 1] = word;
    (weight < mean ? light : heavy).push(word);
  });
  while (light.length > 0 && heavy.length > 0) {
    const [word, donor] = [light.pop() as number, heavy.pop() as number];
    table[2 * word] = threshold(weights[word] / mean);
    table[2 * word + 1] = donor;
    weights[donor] -= mean - weights[word];
    (weights[donor] < mean ? light : heavy).push(donor);
  }
  return table;
}
