import { IntList } from '../core/arrays.js';
import { PairIndex } from '../core/pair-index.js';

const CONTEXT_LETTERS = 3;
const BORDER = 0;
const ROOT = -1;
/** A letter that the sample lacks is one of about this many. */
const ALPHABET = 1000;

function increment(counts: IntList, at: number): void {
  while (counts.length <= at) counts.push(0);
  counts.values[at]++;
}

const letterAt = (word: string, at: number): number => (at < 0 || at >= word.length ? BORDER : word.charCodeAt(at));

/** How likely a word is in a language of which nothing is known. */
export const blindLogProbability = (word: string): number => -(word.length + 1) * Math.log(ALPHABET);

/** How likely a language is to use a word: its count in a sample, backed off to its letters by Witten and Bell's rule. */
export class LanguageProfile {
  private readonly tokens: number = 0;
  /** A context is a shorter one and the letter before it. */
  private readonly contexts = new PairIndex();
  /** A gram is a context and the letter after it. */
  private readonly grams = new PairIndex();
  private readonly gramUses = new IntList();
  private readonly contextUses = new IntList();
  private readonly contextKinds = new IntList();

  constructor(private readonly counts: ReadonlyMap<string, number>) {
    // Each word is spelled once, since new words look like the rare ones.
    for (const [word, count] of counts) {
      this.tokens += count;
      for (let at = 0; at <= word.length; at++) this.learnLetter(word, at);
    }
  }

  logProbability(word: string): number {
    let spelling = Math.log(this.counts.size);
    for (let at = 0; at <= word.length; at++) spelling += Math.log(this.letterProbability(word, at));
    const count = this.counts.get(word);
    return (count ? Math.log(count + Math.exp(spelling)) : spelling) - Math.log(this.tokens + this.counts.size);
  }

  private learnLetter(word: string, at: number): void {
    for (let back = 0, context = ROOT; back <= Math.min(CONTEXT_LETTERS, at + 1); back++) {
      context = this.contexts.add(context, back === 0 ? BORDER : letterAt(word, at - back));
      const gram = this.grams.add(context, letterAt(word, at));
      increment(this.gramUses, gram);
      increment(this.contextUses, context);
      if (this.gramUses.values[gram] === 1) increment(this.contextKinds, context);
    }
  }

  private letterProbability(word: string, at: number): number {
    let probability = 1 / ALPHABET;
    for (let back = 0, context = ROOT; back <= CONTEXT_LETTERS; back++) {
      context = this.contexts.find(context, back === 0 ? BORDER : letterAt(word, at - back));
      if (context < 0) break;
      const gram = this.grams.find(context, letterAt(word, at));
      const kinds = this.contextKinds.values[context];
      probability =
        ((gram < 0 ? 0 : this.gramUses.values[gram]) + kinds * probability) /
        (this.contextUses.values[context] + kinds);
    }
    return probability;
  }
}
