import { linesEnded } from '../decode/features/end-rhyme.js';
import type { Models } from '../decode/task.js';
import type { Rhyme } from '../rhyme/model.js';
import { firstContentWord, vocabularySize, wordAt } from '../text/vocabulary.js';

/** A rhyme this strong is clear to any listener. */
export const CLEAR_RHYME = 0.65;
/** The surest rhymes, listed and known to end lines, are offered alone if there are this many. */
const ENOUGH_ENDINGS = 12;
const FRESH_ENDINGS = 400;

/** The words that may end a line that rhymes with `word`. Weak rhymes come in only if `needed` cannot be met without. */
export function rhymingEndings(
  models: Models,
  word: string,
  isAllowed: (id: number) => boolean,
  needed: number,
): Map<number, number> {
  const rhymes = models.rhyme.rhymesOf(word).filter(({ id }) => isAllowed(id));
  const floor = Math.min(CLEAR_RHYME, 0.85 * (rhymes[needed - 1]?.strength ?? 0));
  const clear = rhymes.filter(({ strength }) => strength >= floor);
  const narrowed = (among: Rhyme[], isBetter: (id: number) => boolean): Rhyme[] => {
    const better = among.filter(({ id }) => isBetter(id));
    return better.length >= Math.max(ENOUGH_ENDINGS, needed) ? better : among;
  };
  // The sound of a word that the dictionary lacks is a guess, and many such words are slips.
  const offered = narrowed(
    narrowed(clear, (id) => models.rhyme.isListed(id)),
    (id) => linesEnded(models, id) > 0,
  );
  return new Map(offered.map(({ id, strength }) => [id, strength]));
}

/** Usual end words that start a new rhyme: they rhyme with none of `taken`, and are easy to rhyme with later. */
export function freshEndings(
  models: Models,
  taken: readonly string[],
  isAllowed: (id: number) => boolean,
): Map<number, number> {
  const { vocabulary, rhyme } = models;
  const endings = new Map<number, number>();
  for (let id = firstContentWord(vocabulary); id < vocabularySize(vocabulary) && endings.size < FRESH_ENDINGS; id++) {
    if (!isAllowed(id) || rhyme.syllables[id] > 1 || linesEnded(models, id) < vocabulary.counts[id] / 8) continue;
    const word = wordAt(vocabulary, id);
    if (taken.every((other) => other !== word && rhyme.strength(other, word) < CLEAR_RHYME / 2)) endings.set(id, 1);
  }
  return endings;
}
