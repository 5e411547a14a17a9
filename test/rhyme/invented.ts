// An invented language in Cyrillic letters, whose rhymes are known by construction.
import { randomBelow, seededRandom, shuffle } from '../../src/core/random.js';

export const VOWELS = 'аоуиеы';
const CONSONANTS = 'бвгдзклмнпрст';
/** Each sound has two spellings that share no letter, so only use can show that they rhyme. */
export const SOUNDS = [
  ['ак', 'от'],
  ['ум', 'ел'],
  ['ис', 'ыр'],
  ['ан', 'уз'],
  ['ов', 'ид'],
  ['еп', 'ыг'],
  ['аб', 'ус'],
  ['ом', 'ир'],
];

export function inventedVerses(schemes: string[], count: number) {
  const random = seededRandom(7);
  const pick = <Item>(items: ArrayLike<Item>) => items[randomBelow(random, items.length)];
  const filler = () => pick(CONSONANTS) + pick(VOWELS) + pick(CONSONANTS) + pick(VOWELS);
  const verseSchemes = Array.from({ length: count }, () => pick(schemes));
  const verses = verseSchemes.map((scheme) => {
    const sounds = shuffle([...SOUNDS], random);
    const endWord = (letter: string) => pick(CONSONANTS) + pick(sounds[letter.charCodeAt(0) - 65]);
    return Array.from(scheme, (letter) => `${filler()} ${filler()} ${endWord(letter)}`);
  });
  return { verses, schemes: verseSchemes };
}

export const soundOf = (word: string) => SOUNDS.findIndex((spellings) => spellings.includes(word.slice(-2)));
