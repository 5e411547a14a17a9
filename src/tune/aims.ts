// What tuning tries to raise. Each aim gives a response a gain from 0 to 1.
import { FreestyleError } from '../core/errors.js';
import { bleuCounts, smoothedBleu } from '../evaluate/bleu.js';
import type { Challenge } from '../evaluate/challenges.js';
import type { Grammar } from '../grammar/grammar.js';
import type { Response } from '../grammar/response.js';
import { wordsOf } from '../text/words.js';
import { craftOf } from './craft.js';

export interface Aim {
  readonly name: string;
  readonly challenges: readonly Challenge[];
  readonly gain: (challenge: Challenge, response: Response) => number;
}

export const craftAim = ({ models }: Grammar, challenges: readonly Challenge[]): Aim => ({
  name: 'rhyme and fluency',
  challenges,
  gain: ({ text }, response) => craftOf(models, text, response),
});

export function bleuAim(all: readonly Challenge[]): Aim {
  const challenges = all.filter(({ references }) => references.length > 0);
  if (challenges.length === 0) {
    throw new FreestyleError(
      'input',
      'BLEU needs references. After each challenge, put a tab and the line that followed.',
    );
  }
  const gain = ({ references }: Challenge, { text }: Response): number =>
    smoothedBleu(bleuCounts(wordsOf(text), references.map(wordsOf)));
  return { name: 'smoothed BLEU', challenges, gain };
}
