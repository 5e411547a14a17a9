import { FreestyleError } from '../core/errors.js';
import type { Controls } from './controls.js';
import type { Aim } from './plan.js';
import type { Response } from './response.js';

const MOST_LINES = 64;

export function schemeLetters(scheme: string): string[] {
  const letters = [...String(scheme).toUpperCase().replaceAll(' ', '')];
  if (letters.length > 0 && letters.length <= MOST_LINES && letters.every((letter) => /[A-Z]/.test(letter)))
    return letters;
  throw new FreestyleError(
    'option',
    `"${scheme}" is not a rhyme scheme. Give 1 to ${MOST_LINES} letters, such as AABB.`,
  );
}

/** Each line answers the one before it. Required words go into the first line, and a required end word ends the last. */
export function writeVerse(
  challenge: string,
  scheme: string,
  controls: Controls,
  answer: (challenge: string, controls: Controls, aim: Aim) => Response,
): Response[] {
  const letters = schemeLetters(scheme);
  const { endWith, include, history = [] } = controls;
  const latest = new Map([[letters[0], challenge]]);
  const lastLetter = letters[letters.length - 1];
  if (endWith && !latest.has(lastLetter)) latest.set(lastLetter, endWith);
  const verse: Response[] = [];
  for (const [at, letter] of letters.entries()) {
    const like = latest.get(letter);
    const written = verse.map(({ text }) => text);
    const isLast = at === letters.length - 1;
    const lineControls = {
      ...controls,
      count: 1,
      include: at === 0 ? include : undefined,
      endWith: isLast ? endWith : undefined,
      // The end word is kept for the last line, and the challenge stays in mind throughout.
      history: [...history, ...(endWith && !isLast ? [endWith] : []), ...written, ...(at > 0 ? [challenge] : [])],
    };
    const line = answer(written.at(-1) ?? challenge, lineControls, {
      measure: challenge,
      ...(like ? { like } : { unlike: [...latest.values()] }),
    });
    latest.set(letter, line.text);
    verse.push(line);
  }
  return verse;
}
