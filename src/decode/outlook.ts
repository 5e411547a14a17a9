import { NO_WORD } from '../text/vocabulary.js';
import type { Guide } from './feature.js';
import { mostCopied, runOf } from './run.js';
import type { Suffix } from './suffix.js';
import type { Models, Task } from './task.js';

/** How much of a gain that lies ahead is counted on. */
const HOPE = +(globalThis.process?.env.HOPE ?? 0.6);
const SPLICE_FEAR = +(globalThis.process?.env.FEAR ?? 1);

/**
 * A guess at what the rest of the line will gain, from the corpus lines that a suffix could follow: the best word
 * ahead in them, less a splice if none of them opens where the response may. Notes the way ahead in `suffix.ahead`.
 */
export function outlook(suffix: Suffix, { lengths }: Task, models: Models, { gains, spliceGains }: Guide): number {
  const { tokens } = models.index;
  const run = runOf(suffix, models);
  const copied = Math.min(run.length, suffix.length);
  const room = Math.min(lengths.most - suffix.length, mostCopied(lengths.ideal) - copied);
  const splice = SPLICE_FEAR * spliceGains[2];
  let best = splice;
  for (const place of run.places) {
    let [steps, gain] = [0, 0];
    for (; steps < room; steps++) {
      const word = tokens[place + steps + 1];
      if (word === NO_WORD || gains[word] === -Infinity) break;
      gain = Math.max(gain, gains[word]);
    }
    const length = suffix.length + steps;
    const isWhole =
      tokens[place + steps + 1] === NO_WORD &&
      length >= lengths.least &&
      copied + steps <= Math.min(mostCopied(length), length - 1);
    const hope = HOPE * gain + (isWhole ? 0 : splice);
    if (hope <= best) continue;
    best = hope;
    suffix.ahead = tokens[place + 1];
  }
  return best;
}
