import { vowelsIn } from './dictionary.js';
import type { WordGraph } from './word-graph.js';
import { lastSyllable, type Word } from './words.js';

/** No word's links count for more than this, so that one common word cannot speak for an ending. */
const MOST_MASS = 20;
const CLEAR_LIFT = 1.1;
const DEVIATIONS = 4;
const LIKELY_LIFT = 1.25;
const PRIOR_MATCHES = 5;

const firstVowel = ({ text, groups }: Word): string => text[groups[0]];

/**
 * Finds the endings that add a vowel group but no syllable, such as English "e". Words that bear one stand beside
 * short words that have the vowel before it, as "name" does beside "rain".
 */
export function findMuteEndings(words: readonly Word[], { starts, others, weights, masses }: WordGraph): string[] {
  const letters = words.map((word) => (word.groups.length === 1 ? firstVowel(word) : undefined));
  const shares = new Map<string, number>();
  let total = 0;
  letters.forEach((letter, id) => {
    if (letter === undefined) return;
    shares.set(letter, (shares.get(letter) ?? 0) + masses[id]);
    total += masses[id];
  });

  const endings = new Map<string, { matches: number; expected: number }>();
  words.forEach((word, id) => {
    // Where both groups start alike, a match would not tell which one is heard.
    if (word.groups.length !== 2 || masses[id] === 0 || firstVowel(word) === word.text[word.groups[1]]) return;
    const ending = endings.get(lastSyllable(word)) ?? { matches: PRIOR_MATCHES, expected: PRIOR_MATCHES };
    endings.set(lastSyllable(word), ending);
    const [letter, scale] = [firstVowel(word), Math.min(1, MOST_MASS / masses[id])];
    const share = (shares.get(letter) ?? 0) / total;
    for (let at = starts[id]; at < starts[id + 1]; at++) {
      if (letters[others[at]] === undefined) continue;
      ending.expected += scale * weights[at] * share;
      if (letters[others[at]] === letter) ending.matches += scale * weights[at];
    }
  });
  const isClear = (ending: string): boolean => {
    const { matches = 0, expected = 0 } = endings.get(ending) ?? {};
    return matches > CLEAR_LIFT * expected + DEVIATIONS * Math.sqrt(expected);
  };
  // Once "e" is clear, less is asked of "se" and "ve".
  return [...endings]
    .filter(
      ([ending, { matches, expected }]) =>
        isClear(ending) || (isClear(ending.slice(1)) && matches > LIKELY_LIFT * expected),
    )
    .map(([ending]) => ending);
}

/** The endings whose words, by the dictionary, mostly have more vowel groups than syllables. */
export function listedMuteEndings(words: readonly Word[]): string[] {
  const leads = new Map<string, number>();
  for (const word of words) {
    if (word.groups.length !== 2 || word.ways.length === 0) continue;
    const lead = vowelsIn(word.ways[0]).length < word.groups.length ? 1 : -1;
    leads.set(lastSyllable(word), (leads.get(lastSyllable(word)) ?? 0) + lead);
  }
  return [...leads].filter(([, lead]) => lead > 1).map(([ending]) => ending);
}
