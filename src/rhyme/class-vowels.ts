// Reads vowels and syllables out of the sound classes.
import { rowCount, rowLength, rowsOf } from '../core/rows.js';
import { vowelGroups } from './letters.js';
import { chanceIn, classIn, type SoundClasses } from './sound-classes.js';
import type { Word } from './words.js';

/** Learned vowels are numbered apart from a dictionary's sounds. */
const FIRST_LEARNED_VOWEL = 1 << 14;
const MOST_WORDS = 20000;

interface Member {
  readonly soundClass: number;
  readonly groups: number;
  readonly ending: string;
  readonly mass: number;
}

/** A class that holds many words of one vowel group is a vowel. Any other ends in the vowel that it rhymes with most. */
function learnedVowels({ count, lifts }: SoundClasses, members: readonly Member[]): number[][] {
  const [short, all] = [new Float64Array(count), new Float64Array(count)];
  for (const { soundClass, groups, mass } of members) {
    all[soundClass] += Math.sqrt(mass);
    if (groups <= 1) short[soundClass] += Math.sqrt(mass);
  }
  const singles = [...all.keys()].filter((soundClass) => short[soundClass] > 0.12 * all[soundClass]);
  return Array.from(all, (_, soundClass) => {
    if (singles.includes(soundClass)) return [FIRST_LEARNED_VOWEL + soundClass];
    const row = singles.map((single) => lifts[soundClass * count + single]);
    const last = singles[row.indexOf(Math.max(0.5, ...row))] ?? count + soundClass;
    return [FIRST_LEARNED_VOWEL + soundClass, FIRST_LEARNED_VOWEL + last];
  });
}

/** An ending is mute if longer words that bear it fall into many different classes of one syllable. */
function muteEndings({ vowels }: SoundClasses, members: readonly Member[]): string[] {
  const spreads = new Map<string, number[]>();
  for (const { soundClass, groups, ending } of members) {
    if (groups !== 2) continue;
    const spread = spreads.get(ending) ?? [];
    spreads.set(ending, spread);
    spread.push(rowLength(vowels, soundClass) === 1 ? soundClass : -1);
  }
  const isMute = (spread: number[]): boolean => {
    const counts = new Int32Array(rowCount(vowels));
    for (const soundClass of spread) if (soundClass >= 0) counts[soundClass]++;
    const singles = counts.reduce((sum, count) => sum + count, 0);
    return singles >= Math.max(8, 0.4 * spread.length) && Math.max(...counts) < 0.5 * singles;
  };
  return [...spreads].filter(([, spread]) => isMute(spread)).map(([ending]) => ending);
}

/** Fills in the mute endings, and the vowels unless a dictionary gave them. */
export function describeClasses(
  classes: SoundClasses,
  words: readonly Word[],
  masses: Float32Array,
  vowelLetters: string,
): SoundClasses {
  const members = words.slice(0, MOST_WORDS).flatMap(({ text, ways }, word): Member[] => {
    const guess = classes.guesses[word];
    if (chanceIn(guess, 0) < 0.8 || (masses[word] < 1 && ways.length === 0)) return [];
    const groups = vowelGroups(text, vowelLetters);
    const ending = text.slice(groups.at(-1)?.[0]);
    return [{ soundClass: classIn(guess, 0), groups: groups.length, ending, mass: masses[word] }];
  });
  const voiced =
    rowCount(classes.vowels) > 0 ? classes : { ...classes, vowels: rowsOf(learnedVowels(classes, members)) };
  return { ...voiced, muteEndings: muteEndings(voiced, members) };
}
