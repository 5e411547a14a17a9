import { PairIndex } from '../core/pair-index.js';
import { chanceKnown } from '../lm/familiarity.js';
import { ORDER } from '../lm/line-index.js';
import { readWord, stepLogProb } from '../lm/ngram-model.js';
import { NO_WORD } from '../text/vocabulary.js';
import type { Lane } from './cube.js';
import type { Guide } from './feature.js';
import { MOST_LIFT, MOST_SURPRISAL } from './features/familiarity.js';
import type { Forest } from './forest.js';
import { Ranking } from './ranking.js';
import { runOf } from './run.js';
import type { Suffix } from './suffix.js';
import type { Models } from './task.js';

const CONTEXT_WORDS = ORDER - 1;
/** A context with many words offers its commonest ones. Bridges lead to the rare words that are wanted. */
const MOST_SCANNED = 600;
const COUNTS_TABULATED = 32;
/** What a context is worth, by its length, to a listener who does not know the n-gram itself. */
const UNKNOWN_NGRAM_LIFT = [0, -1, 0.5, 0];
/** A word that fits well: its log probability, familiarity and surprisal. Lanes start out a little above its gain. */
const HOPEFUL_WORD = [-2, -3, 5] as const;
const HOPE_OF_LANE = 2;

/** Orders the words that could stand before a suffix: those that n-grams attest there, and those that rules write. */
export class Proposer {
  private readonly contexts = new PairIndex();
  private readonly byContext: Ranking[] = [];
  private readonly byCell: Ranking[] = [];
  private readonly known: number[];
  /** What a word that fits well gains. */
  private readonly hopefulStep: number;

  constructor(
    private readonly models: Models,
    private readonly forest: Forest,
    private readonly guide: Guide,
    private readonly size: number,
  ) {
    this.hopefulStep = this.wordGain(...HOPEFUL_WORD);
    this.known = Array.from({ length: COUNTS_TABULATED }, (_, count) => chanceKnown(models.ngrams, count));
  }

  /** Adds the lanes of a suffix to `lanes`. */
  propose(suffix: Suffix, lanes: Lane[]): void {
    const { guide, forest, models } = this;
    const tried: number[] = [];
    const vowel = guide.wantedVowel(suffix);
    const hope = this.hopefulStep + HOPE_OF_LANE + (vowel < 0 ? 0 : guide.vowelGain);
    const add = (ranking: Lane['ranking'], base: number): void =>
      void lanes.push({ suffix, ranking, base, tried, next: 0, estimate: base + hope });
    // A word that the n-grams propose may well have no rule.
    let base = suffix.priority + this.smoothingCost(suffix.cell);
    for (let depth = CONTEXT_WORDS; depth >= 0; depth--) {
      const context = depth === 0 ? 0 : suffix.ngrams[depth - 1];
      if (context < 0) continue;
      const isSplice = depth < CONTEXT_WORDS && guide.spliceGains[depth] !== 0 && runOf(suffix, models) > depth;
      add(() => this.following(depth, context, vowel), base + (isSplice ? guide.spliceGains[depth] : 0));
      base += (guide.ngramWeight + guide.familiarWeight) * models.ngrams.levels[depth].backoffs[context];
    }
    if (forest.learned[suffix.cell].length > 0) add(this.written(suffix.cell), suffix.priority);
    for (const word of [suffix.promised, suffix.ahead])
      if (word !== NO_WORD) add(only(word), suffix.priority + this.hopefulStep);
  }

  /** A lane that puts one of `words` before a suffix. */
  proposeAmong(
    suffix: Suffix,
    words: Iterable<number>,
    size: number,
    extraGain: (word: number) => number = () => 0,
  ): Lane {
    const { guide, models } = this;
    const ranking = new Ranking(size);
    for (const word of words) {
      const logProb = stepLogProb(models.ngrams, suffix.ngrams, readWord(models.ngrams, suffix.ngrams, word));
      ranking.offer(
        word,
        this.wordGain(logProb, logProb, models.surprisal[word]) + guide.gains[word] + extraGain(word),
      );
    }
    return { suffix, ranking, base: suffix.priority, tried: [], next: 0, estimate: 0 };
  }

  /** A guess at what it costs to start the line with this suffix. */
  openingGain({ ngrams }: Suffix): number {
    const logProb = stepLogProb(this.models.ngrams, ngrams, readWord(this.models.ngrams, ngrams, NO_WORD));
    return this.wordGain(logProb, logProb, this.models.surprisal[NO_WORD]);
  }

  private wordGain(logProb: number, familiar: number, surprisal: number): number {
    const { ngramWeight, familiarWeight, easeWeight, rarityWeight } = this.guide;
    const ease = Math.min(familiar + surprisal, MOST_LIFT);
    return (
      ngramWeight * logProb +
      familiarWeight * familiar +
      easeWeight * ease +
      rarityWeight * Math.min(surprisal, MOST_SURPRISAL)
    );
  }

  private smoothingCost(cell: number): number {
    const { rewrites, insertions, outside } = this.forest;
    return cell === 0 ? insertions[0].score : rewrites[cell - 1].score + outside[cell - 1] - outside[cell];
  }

  private following(depth: number, context: number, vowel: number): Ranking {
    const key = this.contexts.add(context, (vowel + 1) * ORDER + depth);
    if (key < this.byContext.length) return this.byContext[key];
    const ranking = new Ranking(this.size);
    this.byContext.push(ranking);

    const { gains, vowelGain } = this.guide;
    const { ngrams, rhyme, surprisal } = this.models;
    const { words, starts, counts, logProbs } = ngrams.levels[depth];
    const unigrams = ngrams.levels[0].logProbs;
    const end = Math.min(starts[context + 1], starts[context] + MOST_SCANNED);
    for (let node = starts[context]; node < end; node++) {
      const word = words[node];
      if (word === NO_WORD) continue;
      const count = depth < CONTEXT_WORDS ? counts[node] : COUNTS_TABULATED;
      const known = count < COUNTS_TABULATED ? this.known[count] : 1;
      const familiar = known * logProbs[node] + (1 - known) * (unigrams[word] + UNKNOWN_NGRAM_LIFT[depth]);
      let gain = this.wordGain(logProbs[node], familiar, surprisal[word]) + gains[word];
      if (vowel >= 0 && rhyme.vowels.values[rhyme.vowels.starts[word + 1] - 1] === vowel) gain += vowelGain;
      if (gain > ranking.floor) ranking.offer(word, gain);
    }
    return ranking;
  }

  /** The last words of the rules that end at a cell, or would after one word was left out. */
  private written(cell: number): Ranking {
    if (this.byCell[cell]) return this.byCell[cell];
    const { learned, deletions, outside } = this.forest;
    const { gains, spliceGains } = this.guide;
    const ranking = new Ranking(2 * this.size);
    for (let to = cell; to >= Math.max(0, cell - 1); to--) {
      const skipped = to < cell ? deletions[to].score : 0;
      for (const { from, target, score } of learned[to]) {
        const word = target[target.length - 1];
        const logProb = this.models.ngrams.levels[0].logProbs[word];
        const alone = this.wordGain(logProb, logProb, this.models.surprisal[word]) + gains[word] + spliceGains[1];
        ranking.offer(word, skipped + score + outside[from] - outside[cell] + alone);
      }
    }
    this.byCell[cell] = ranking;
    return ranking;
  }
}

function only(word: number): Ranking {
  const ranking = new Ranking(1);
  ranking.offer(word, 0);
  return ranking;
}
