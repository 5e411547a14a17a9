import { hashRange } from '../../core/hash.js';
import { firstContentWord } from '../../text/vocabulary.js';
import type { FeatureMaker } from '../feature.js';

/** Content words before the last that have the vowels of another content word, in the line rhymed with. */
export const innerRhyme: FeatureMaker = ({ rhymeWith }, { rhyme, vocabulary }) => {
  const { starts, values } = rhyme.vowels;
  const first = firstContentWord(vocabulary);
  const soundOf = (word: number): number => hashRange(values, starts[word], starts[word + 1]);
  const sounds = rhymeWith.ids.filter((word) => word >= first && values[starts[word + 1] - 1] >= 0).map(soundOf);
  return {
    word: ({ word, length }) =>
      Number(length > 1 && word >= first && sounds.includes(soundOf(word)) && !rhymeWith.ids.includes(word)),
  };
};
