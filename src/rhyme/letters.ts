import { sumOf } from '../core/lists.js';
import { isUnspaced } from '../text/words.js';

const MOST_WORDS = 20000;
const MOST_LETTERS = 200;
/** How much more a vowel must touch consonants than vowels. */
const LEAST_LEAN = 0.2;

const isSyllabic = (text: string): boolean => isUnspaced(text) || /\p{sc=Hangul}/u.test(text);

const baseLetters = (word: string): string[] => word.normalize('NFD').match(/\p{L}/gu) ?? [];

/** How often each two of the commonest letters stand side by side. */
function contactsOf(words: readonly string[]): { letters: string[]; contacts: Float64Array[] } {
  const spelled = words
    .slice(0, MOST_WORDS)
    .filter((word) => !isSyllabic(word))
    .map(baseLetters);
  const counts = new Map<string, number>();
  for (const word of spelled) for (const letter of word) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  const letters = [...counts].sort((a, b) => b[1] - a[1]).map(([letter]) => letter);
  letters.length = Math.min(letters.length, MOST_LETTERS);
  const ids = new Map(letters.map((letter, id) => [letter, id]));
  const contacts = letters.map(() => new Float64Array(letters.length));
  for (const word of spelled) {
    for (let at = 1; at < word.length; at++) {
      const [a, b] = [ids.get(word[at - 1]), ids.get(word[at])];
      if (a === undefined || b === undefined || a === b) continue;
      contacts[a][b]++;
      contacts[b][a]++;
    }
  }
  return { letters, contacts };
}

/** Sukhotin's algorithm, in which a letter may also change back. Says of each letter whether it is a vowel. */
function splitLetters(contacts: readonly Float64Array[]): boolean[] {
  const sides = new Int8Array(contacts.length).fill(1);
  for (;;) {
    const gains = contacts.map((row, a) => sides[a] * row.reduce((sum, count, b) => sum + count * sides[b], 0));
    const best = Math.max(0, ...gains);
    if (best < 1e-6) {
      return contacts.map((row, a) => sides[a] < 0 && -gains[a] >= LEAST_LEAN * sumOf(row));
    }
    sides[gains.indexOf(best)] *= -1;
  }
}

/** Finds the vowels of any alphabet from the way they alternate with consonants. */
export function discoverVowels(words: readonly string[]): string {
  const { letters, contacts } = contactsOf(words);
  // One common cluster makes a vowel of English "g" by the counts, and many rare ones of "s" by their roots.
  const [byCounts, byRoots] = [contacts, contacts.map((row) => row.map(Math.sqrt))].map(splitLetters);
  return letters.filter((_, id) => byCounts[id] && byRoots[id]).join('');
}

/** The start and end of each run of vowels. In a syllabic script, each character is a run. */
export function vowelGroups(word: string, vowelLetters: string): [number, number][] {
  const groups: [number, number][] = [];
  let at = 0;
  for (const letter of word) {
    const isPlain = letter < '\x80';
    const isSyllable = !isPlain && isSyllabic(letter);
    if (isSyllable || vowelLetters.includes(isPlain ? letter : letter.normalize('NFD')[0])) {
      const last = groups.at(-1);
      if (last?.[1] === at && !isSyllable) last[1] += letter.length;
      else groups.push([at, at + letter.length]);
    }
    at += letter.length;
  }
  return groups;
}
