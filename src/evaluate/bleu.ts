// BLEU (Papineni et al., 2002) on text that is already split into words.
import { type Grams, gramCount, NgramIndex, ORDERS } from './ngrams.js';

/** All that BLEU needs of a line. The counts of several lines add up to those of their corpus. */
export type BleuCounts = Float64Array;

const LENGTH = 0;
const REFERENCE_LENGTH = 1;
const MATCHED = 2;
const TOTAL = MATCHED + ORDERS;
const FIELDS = TOTAL + ORDERS;

// biome-ignore lint/suspicious/noControlCharactersInRegex: Python, and so sacrebleu, takes these four for white space.
const TOKEN = /[^\p{White_Space}\x1c-\x1f]+/gu;

export const tokensOf = (line: string): string[] => line.match(TOKEN) ?? [];

/** What a line is compared with: how often each n-gram may match, and the lengths that count as full. */
export class BleuTarget {
  private readonly used: Int32Array;

  constructor(
    private readonly limits: Float64Array,
    private readonly lengths: readonly number[],
  ) {
    this.used = new Int32Array(limits.length);
  }

  /** Every line to be scored must be in `index` already. */
  static ofReferences(index: NgramIndex, references: readonly (readonly string[])[]): BleuTarget {
    const lines = references.map((words) => index.add(words));
    const limits = new Float64Array(index.size);
    for (const { ids } of lines) {
      const counts = new Int32Array(index.size);
      for (const id of ids) limits[id] = Math.max(limits[id], ++counts[id]);
    }
    const lengths = lines.map(({ words }) => words).sort((a, b) => a - b);
    return new BleuTarget(limits, lengths);
  }

  count({ words, ids }: Grams): BleuCounts {
    const { limits, used } = this;
    const counts = new Float64Array(FIELDS);
    counts[LENGTH] = words;
    counts[REFERENCE_LENGTH] = this.lengths.reduce((a, b) => (Math.abs(b - words) < Math.abs(a - words) ? b : a));
    for (let order = 0, at = 0; order < ORDERS; order++) {
      counts[TOTAL + order] = gramCount(words, order + 1);
      let matched = 0;
      for (const end = at + counts[TOTAL + order]; at < end; at++) {
        const room = limits[ids[at]] - used[ids[at]]++;
        if (room > 0) matched += Math.min(room, 1);
      }
      counts[MATCHED + order] = matched;
    }
    for (let at = 0; at < ids.length; at++) used[ids[at]] = 0;
    return counts;
  }
}

export function bleuCounts(words: readonly string[], references: readonly (readonly string[])[]): BleuCounts {
  const index = new NgramIndex();
  const line = index.add(words);
  return BleuTarget.ofReferences(index, references).count(line);
}

export function sumCounts(lines: Iterable<BleuCounts>): BleuCounts {
  const sum = new Float64Array(FIELDS);
  for (const counts of lines) for (let field = 0; field < FIELDS; field++) sum[field] += counts[field];
  return sum;
}

const lengthRatio = (counts: BleuCounts): number => counts[LENGTH] / counts[REFERENCE_LENGTH];

/** From 0 to 100. An order with no match gets half of one, the next a quarter, as in sacrebleu. */
export function bleu(counts: BleuCounts): number {
  if (counts[MATCHED] === 0 || counts[TOTAL + ORDERS - 1] === 0) return 0;
  let [logSum, share] = [0, 1];
  for (let order = 0; order < ORDERS; order++) {
    if (counts[MATCHED + order] === 0) share /= 2;
    logSum += Math.log((counts[MATCHED + order] || share) / counts[TOTAL + order]);
  }
  return 100 * Math.exp(logSum / ORDERS + Math.min(0, 1 - 1 / lengthRatio(counts)));
}

/**
 * BLEU of one line, from 0 to 1, with one added to each count of n-grams. That alone would favour short lines, so the
 * reference is taken to be one word longer too.
 */
export function smoothedBleu(counts: BleuCounts): number {
  if (counts[LENGTH] === 0) return 0;
  let product = 1;
  for (let order = 0; order < ORDERS; order++) product *= (counts[MATCHED + order] + 1) / (counts[TOTAL + order] + 1);
  return product ** (1 / ORDERS) * Math.exp(Math.min(0, 1 - (counts[REFERENCE_LENGTH] + 1) / counts[LENGTH]));
}

/** `references[i]` holds the references of `lines[i]`. */
export const corpusBleu = (lines: readonly string[], references: readonly (readonly string[])[]): number =>
  bleu(sumCounts(lines.map((line, at) => bleuCounts(tokensOf(line), references[at].map(tokensOf)))));
