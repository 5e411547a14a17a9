import type { FeatureMaker } from '../feature.js';
import type { Suffix } from '../suffix.js';

/** By the number of vowels that match. The second is the one that a listener notices. */
const WORTH = [0, 0, 1, 1.25, 1.4];
const MOST_VOWELS = WORTH.length - 1;

/** Vowels that match from the line ends backwards, across words, until the lines share a word. */
export const multiRhyme: FeatureMaker = ({ rhymeWith }, { rhyme }) => {
  const wanted = rhymeWith.words
    .slice(-MOST_VOWELS)
    .flatMap((word) => Array.from(rhyme.vowelsOf(word)))
    .reverse();
  const { starts, values } = rhyme.vowels;
  const isUnbroken = (suffix: Suffix, count: number): boolean => count === suffix.syllables && count < MOST_VOWELS;

  const matched = (suffix: Suffix): number => {
    if (suffix.length === 0) return 0;
    const { word, rest } = suffix;
    let count = matched(rest);
    if (!isUnbroken(rest, count) || word < 0 || word === rhymeWith.ids.at(-suffix.length)) return count;
    for (let at = starts[word + 1] - 1; at >= starts[word] && values[at] >= 0 && values[at] === wanted[count]; at--)
      count++;
    return Math.min(count, MOST_VOWELS);
  };

  return {
    word: (suffix) => (suffix.rest.syllables >= MOST_VOWELS ? 0 : WORTH[matched(suffix)] - WORTH[matched(suffix.rest)]),
    guide: (guide, weight) => {
      guide.vowelGain = weight;
      guide.wantedVowel = (suffix) => (suffix.syllables === 1 && matched(suffix) === 1 ? (wanted[1] ?? -1) : -1);
    },
  };
};
