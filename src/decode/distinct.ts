import type { Suffix } from './suffix.js';

const MOST_SHARED_WORDS = 0.5;

const overlap = (a: readonly number[], b: readonly number[]): number =>
  a.filter((word) => b.includes(word)).length / Math.min(a.length, b.length);

/** From strict to lax. */
const DIFFERENCES: readonly ((a: readonly number[], b: readonly number[]) => boolean)[] = [
  (a, b) => a.at(-1) !== b.at(-1) && overlap(a, b) <= MOST_SHARED_WORDS,
  (a, b) => overlap(a, b) <= MOST_SHARED_WORDS,
  (a, b) => a !== b,
];

/** The best `count` of lines that come best first, as unlike each other as the lines on offer allow. */
export function pickDistinct(lines: readonly Suffix[], count: number): Suffix[] {
  if (count === 1) return lines.slice(0, 1);
  const words = lines.map((line) => line.words());
  const picked: number[] = [];
  for (const differ of DIFFERENCES) {
    for (let at = 0; at < lines.length && picked.length < count; at++) {
      if (picked.every((other) => differ(words[at], words[other]))) picked.push(at);
    }
  }
  return picked.sort((a, b) => a - b).map((at) => lines[at]);
}
