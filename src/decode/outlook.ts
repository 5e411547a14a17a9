import { NO_WORD } from '../text/vocabulary.js';
import { Bridges } from './bridges.js';
import type { Guide } from './feature.js';
import { matchLength, mostCopied, placesOf, runOf } from './run.js';
import type { Suffix } from './suffix.js';
import type { Lengths, Models } from './task.js';

/** How much of a gain that lies ahead is counted on. */
const HOPE = 0.6;
const PLACES_SAMPLED = 8;
/** What the features together usually take for a good splice. */
const SPLICE_COST = 1;

/** Guesses what the rest of a line will gain, from the corpus lines that its suffix could follow. */
export class Outlook {
  private readonly bridges: Bridges;
  private readonly limit: number;

  constructor(
    private readonly models: Models,
    private readonly lengths: Lengths,
    private readonly guide: Guide,
  ) {
    this.bridges = new Bridges(models, guide.gains);
    this.limit = mostCopied(lengths.ideal);
  }

  /** Also notes, in `suffix.ahead`, the next word of the line that looks best. */
  of(suffix: Suffix): number {
    const { tokens } = this.models.index;
    const run = runOf(suffix, this.models);
    let best = -SPLICE_COST;
    for (const place of placesOf(suffix, this.models, PLACES_SAMPLED).concat(this.bridges.from(suffix))) {
      const shared = matchLength(tokens, place, suffix);
      const hope = this.along(place, suffix.length, Math.min(shared, suffix.length)) - (shared < run ? SPLICE_COST : 0);
      if (hope <= best) continue;
      best = hope;
      suffix.ahead = tokens[place + 1];
    }
    return best;
  }

  /** The best word within reach from `place`, less a splice unless that line opens where the response may. */
  private along(place: number, length: number, copied: number): number {
    const { tokens } = this.models.index;
    const { gains } = this.guide;
    const room = Math.min(this.lengths.most - length, this.limit - copied);
    let steps = 0;
    let gain = 0;
    for (; steps < room; steps++) {
      const word = tokens[place + steps + 1];
      if (word === NO_WORD || gains[word] === -Infinity) break;
      gain = Math.max(gain, gains[word]);
    }
    const whole = length + steps;
    const opens =
      tokens[place + steps + 1] === NO_WORD &&
      whole >= this.lengths.least &&
      copied + steps <= Math.min(mostCopied(whole), whole - 1);
    return HOPE * gain - (opens ? 0 : SPLICE_COST);
  }
}
