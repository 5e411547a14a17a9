import { LINE_START, readWord } from '../../lm/ngram-model.js';
import { formsOf, idOf, wordAt } from '../../text/vocabulary.js';
import type { FeatureMaker } from '../feature.js';
import type { Models } from '../task.js';

/** A feature of the two end words. It is 0 where the response starts a new rhyme. */
const ofEndWords =
  (value: (theirs: string, ours: string, models: Models) => number): FeatureMaker =>
  ({ rhymeWith }, models) => {
    const theirs = rhymeWith.words.at(-1);
    return { ending: (word) => (theirs && word >= 0 ? value(theirs, wordAt(models.vocabulary, word), models) : 0) };
  };

export const endRhyme: FeatureMaker = (task, models) => {
  const { ending = () => 0 } = ofEndWords((theirs, ours) => models.rhyme.strength(theirs, ours))(task, models);
  return { ending: (word) => task.endings?.get(word) ?? ending(word) };
};

export const perfectRhyme = ofEndWords((theirs, ours, { rhyme }) => Number(rhyme.isPerfect(theirs, ours)));

/** "dream" with "dreams", or "side" with "inside": a listener hears the same word. */
export const sameRoot = ofEndWords((theirs, ours, { vocabulary, forms }) => {
  const [short, long] = theirs.length < ours.length ? [theirs, ours] : [ours, theirs];
  const isCompound = short.length >= 4 && long.length >= short.length + 2 && long.endsWith(short);
  const isForm = long === `${short}s` || formsOf(forms, idOf(vocabulary, ours)).includes(idOf(vocabulary, theirs));
  return Number(isCompound || isForm);
});

/** How many lines of the corpus end in a word. */
export function linesEnded({ ngrams }: Models, word: number): number {
  const node = readWord(ngrams, LINE_START, word)[1];
  return node < 0 ? 0 : ngrams.levels[1].counts[node];
}

/** A word that ends lines at least this often is fully at home there. */
const USUAL_END_SHARE = 0.2;

/** Far below 0 for words such as "the", which leave a line hanging. */
export const closure: FeatureMaker = (_, models) => ({
  ending: (word) => {
    const share = (linesEnded(models, word) + USUAL_END_SHARE) / ((models.vocabulary.counts[word] ?? 0) + 1);
    return Math.min(0, Math.log(share / USUAL_END_SHARE));
  },
});
