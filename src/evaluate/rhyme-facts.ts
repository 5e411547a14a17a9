import { CLEAR_RHYME } from '../grammar/endings.js';
import type { RhymeModel } from '../rhyme/model.js';

export interface RhymeFacts {
  readonly endRhyme: 'perfect' | 'slant' | 'none';
  /** Vowels that match from the two line ends backwards, or 0 without an end rhyme. */
  readonly endVowels: number;
  /** The mean, over the response's words, of the longest match of two or more vowels that ends there. */
  readonly density: number;
  /** For each word of the challenge and then of the response. */
  readonly marks: readonly RhymeMark[];
}

export type RhymeMark = 'end' | 'inner' | 'none';

const FEWEST_INNER_VOWELS = 2;

interface Syllable {
  readonly vowel: number;
  readonly word: number;
}

/** The lines are given as folded words. A word does not rhyme with itself, so a match stops at one. */
export function rhymeFacts(rhyme: RhymeModel, challenge: readonly string[], response: readonly string[]): RhymeFacts {
  const words = [...challenge, ...response];
  const marks = words.map((): RhymeMark => 'none');
  if (response.length === 0) return { endRhyme: 'none', endVowels: 0, density: 0, marks };

  const syllables: Syllable[] = [];
  const lastSyllable = words.map((text, word) => {
    const vowels = Array.from(rhyme.vowelsOf(text));
    return syllables.push(...(vowels.length > 0 ? vowels : [-1]).map((vowel) => ({ vowel, word }))) - 1;
  });
  const responseStart = lastSyllable[challenge.length - 1] + 1;
  const matching = (earlier: number, later: number): number => {
    let [a, b] = [lastSyllable[earlier], lastSyllable[later]];
    const floor = Math.max(a + 1, responseStart);
    for (; a >= 0 && b >= floor; a--, b--) {
      const [x, y] = [syllables[a], syllables[b]];
      if (x.vowel < 0 || x.vowel !== y.vowel || words[x.word] === words[y.word]) break;
    }
    return lastSyllable[later] - b;
  };
  const mark = (ends: readonly number[], vowels: number, kind: RhymeMark): void => {
    for (const end of ends) marks.fill(kind, syllables[lastSyllable[end] - vowels + 1].word, end + 1);
  };

  let total = 0;
  for (let word = challenge.length; word < words.length; word++) {
    const lengths = Array.from({ length: word }, (_, earlier) => matching(earlier, word));
    const longest = Math.max(...lengths);
    if (longest < FEWEST_INNER_VOWELS) continue;
    total += longest;
    mark([lengths.lastIndexOf(longest), word], longest, 'inner');
  }
  const density = total / response.length;
  const [theirs, ours] = [challenge.length - 1, words.length - 1];
  const isPerfect = rhyme.isPerfect(words[theirs], words[ours]);
  if (!isPerfect && rhyme.strength(words[theirs], words[ours]) < CLEAR_RHYME) {
    return { endRhyme: 'none', endVowels: 0, density, marks };
  }
  const endVowels = Math.max(1, matching(theirs, ours));
  mark([theirs, ours], endVowels, 'end');
  return { endRhyme: isPerfect ? 'perfect' : 'slant', endVowels, density, marks };
}
