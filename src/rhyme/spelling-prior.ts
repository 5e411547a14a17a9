// Softmax regression from a word's spelling to its sound class.
import { hashText, mixHash } from '../core/hash.js';
import { type Random, shuffle } from '../core/random.js';
import { KeyCounter, type KeyTable, valueAt } from './key-table.js';
import { vowelGroups } from './letters.js';

export interface SpellingPrior {
  /** A clue's row of `weights`, counted from 1. */
  readonly rows: KeyTable;
  /** One column a class, in steps of WEIGHT_STEP. */
  readonly weights: Int8Array;
}

export interface SpellingExample {
  readonly clues: readonly number[];
  readonly soundClass: number;
  readonly weight: number;
}

const WEIGHT_STEP = 1 / 16;
const LEAST_WORDS = 3;
const RATE = 0.35;
const LEAST_ERROR = 0.004;

/** Hashes of the parts of a spelling that tell how it ends. */
export function cluesOf(word: string, vowelLetters: string): number[] {
  const groups = vowelGroups(word, vowelLetters);
  const [[from0, to0] = [0, 0], [from1, to1] = [0, 0], [from2, to2] = [0, 0]] = groups.reverse();
  const [last, before, coda] = [word.slice(from0, to0), word.slice(from1, to1), word.slice(to0)];
  const count = Math.min(groups.length, 3);
  const clues = ['', word.slice(-1), word.slice(-2), word.slice(-3), word.slice(-4), word.slice(-5)];
  clues.push(last + coda + count, last + count, `${last + coda.slice(0, 1)} ${count > 1}`);
  clues.push(`${word.slice(Math.max(0, from0 - 1), to0 + 2)} ${count > 1}`);
  if (count > 1) {
    const gap = Math.min(from0 - to1, 2);
    clues.push(before + gap, before + gap + last, before + gap + last + coda + count, `${before} ${last}${coda}`);
    clues.push(word.slice(from1, from0), word.slice(from1), word.slice(from1, to1 + 1));
    clues.push(word.slice(Math.max(0, from1 - 1), from0), word.slice(0, from0));
  }
  if (count > 2) clues.push(`${word.slice(from2, to2)} ${before} ${last}`);
  return clues.map((clue, kind) => mixHash(hashText(clue), kind));
}

/** Turns log weights into probabilities, in place. */
export function softmax(scores: Float32Array): void {
  let [top, total] = [-Infinity, 0];
  for (let at = 0; at < scores.length; at++) if (scores[at] > top) top = scores[at];
  for (let at = 0; at < scores.length; at++) {
    scores[at] = scores[at] > top - 9 ? Math.exp(scores[at] - top) : 0;
    total += scores[at];
  }
  for (let at = 0; at < scores.length; at++) scores[at] /= total;
}

/** Writes each class's log weight to `scores`. */
export function scoreSpelling({ rows, weights }: SpellingPrior, clues: readonly number[], scores: Float32Array): void {
  const count = scores.length;
  scores.fill(0);
  for (const clue of clues) {
    const offset = (valueAt(rows, clue) - 1) * count;
    if (offset >= 0) for (let at = 0; at < count; at++) scores[at] += weights[offset + at] * WEIGHT_STEP;
  }
}

/** A clue that few words share is left out, or the prior would recite what their rhymes say. */
function numberClues(examples: readonly SpellingExample[]): { rows: KeyTable; rowCount: number } {
  const [uses, rows] = [new KeyCounter(), new KeyCounter()];
  let rowCount = 0;
  for (const { clues } of examples) {
    for (const clue of clues) {
      uses.add(clue, 1);
      if (valueAt(uses.table, clue) === LEAST_WORDS) rows.add(clue, ++rowCount);
    }
  }
  return { rows: rows.table, rowCount };
}

export function trainSpellingPrior(
  examples: SpellingExample[],
  classCount: number,
  epochs: number,
  random: Random,
): SpellingPrior {
  const { rows, rowCount } = numberClues(examples);
  const weights = new Float32Array(rowCount * classCount);
  const errors = new Float32Array(classCount);
  const offsets: number[] = [];
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const { clues, soundClass, weight } of shuffle(examples, random)) {
      offsets.length = 0;
      errors.fill(0);
      for (const clue of clues) {
        const offset = (valueAt(rows, clue) - 1) * classCount;
        if (offset < 0) continue;
        offsets.push(offset);
        for (let at = 0; at < classCount; at++) errors[at] += weights[offset + at];
      }
      softmax(errors);
      errors[soundClass]--;
      const rate = (RATE * weight) / (1 + epoch);
      for (let at = 0; at < classCount; at++) {
        if (Math.abs(errors[at]) > LEAST_ERROR) for (const offset of offsets) weights[offset + at] -= rate * errors[at];
      }
    }
  }
  const steps = weights.map((weight) => Math.max(-127, Math.min(127, Math.round(weight / WEIGHT_STEP))));
  return { rows, weights: new Int8Array(steps) };
}
