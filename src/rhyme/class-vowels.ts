// Reads vowels and syllables out of the sound classes.
import { rowsOf } from '../core/rows.js';
import { findMuteEndings, listedMuteEndings } from './mute-endings.js';
import { chanceIn, classIn, type SoundClasses } from './sound-classes.js';
import type { WordGraph } from './word-graph.js';
import { lastSyllable, type Word } from './words.js';

type BareClasses = Omit<SoundClasses, 'vowels' | 'muteEndings'>;

interface Member {
  readonly soundClass: number;
  readonly word: Word;
  readonly weight: number;
}

/** Learned vowels are numbered apart from a dictionary's sounds. */
const FIRST_LEARNED_VOWEL = 1 << 14;
const MOST_WORDS = 20000;
const MERGING_LIFT = 1.6;
/** What is left of a lift between classes that spell their vowel differently, and between longer classes. */
const UNLIKE_SPELLING = 0.4;
const LONG_CLASSES = 0.4;
/** Neither matters if two classes rhyme with each other at this share of the rate at which each rhymes within. */
const LIKE_OWN = 0.3;
const MOST_LIFT = 6;
const LEAST_SINGLES = 0.12;

/** The classes in which words of one syllable are common. */
function singleClasses(count: number, members: readonly Member[], mute: ReadonlySet<string>): Set<number> {
  const [short, all] = [new Float64Array(count), new Float64Array(count)];
  for (const { soundClass, word, weight } of members) {
    const syllables = word.groups.length - Number(word.groups.length > 1 && mute.has(lastSyllable(word)));
    all[soundClass] += weight;
    if (syllables === 1) short[soundClass] += weight;
  }
  return new Set([...all.keys()].filter((soundClass) => short[soundClass] > LEAST_SINGLES * all[soundClass]));
}

/** For each class, the share of its words whose first vowel is written with each letter. */
function letterShares(count: number, members: readonly Member[]): Map<string, number>[] {
  const shares = Array.from({ length: count }, () => new Map<string, number>());
  for (const { soundClass, word, weight } of members) {
    if (word.groups.length > 2) continue;
    const letter = word.text[word.groups[0]];
    shares[soundClass].set(letter, (shares[soundClass].get(letter) ?? 0) + weight);
  }
  for (const share of shares) {
    const length = Math.hypot(...share.values());
    for (const [letter, weight] of share) share.set(letter, weight / length);
  }
  return shares;
}

/**
 * Gives each class a leader, by average linkage among classes of as many syllables that rhyme with each other and
 * spell their vowel alike: "day" leads "face" and "game".
 */
function leadersOf({ count, lifts }: BareClasses, members: readonly Member[], singles: ReadonlySet<number>): number[] {
  const shares = letterShares(count, members);
  const sizes = new Float64Array(count).fill(1e-3);
  for (const { soundClass, weight } of members) sizes[soundClass] += weight;
  const likeness = lifts.map((lift, cell) => {
    const [a, b] = [Math.floor(cell / count), cell % count];
    let cosine = 0;
    for (const [letter, share] of shares[a]) cosine += share * (shares[b].get(letter) ?? 0);
    if (singles.has(a) !== singles.has(b)) return 0;
    const isLikeOwn = lift > Math.max(MERGING_LIFT, LIKE_OWN * Math.sqrt(lifts[a * count + a] * lifts[b * count + b]));
    if (isLikeOwn) return Math.min(lift, MOST_LIFT);
    return (
      Math.min(lift, MOST_LIFT) *
      (UNLIKE_SPELLING + (1 - UNLIKE_SPELLING) * cosine) *
      (singles.has(a) ? 1 : LONG_CLASSES)
    );
  });
  let leaders = [...sizes.keys()];
  for (;;) {
    const living = leaders.filter((leader, own) => leader === own);
    let [best, kept, gone] = [MERGING_LIFT, -1, -1];
    for (const a of living) {
      for (const b of living)
        if (a < b && likeness[a * count + b] > best) [best, kept, gone] = [likeness[a * count + b], a, b];
    }
    if (kept < 0) return leaders;
    sizes[kept] += sizes[gone];
    for (const other of living) {
      const change = (likeness[gone * count + other] - likeness[kept * count + other]) * (sizes[gone] / sizes[kept]);
      likeness[other * count + kept] = likeness[kept * count + other] += change;
    }
    leaders = leaders.map((leader) => (leader === gone ? kept : leader));
  }
}

/** A class of one syllable has its leader's vowel. A longer one ends in the vowel that it rhymes with most. */
function learnedVowels(classes: BareClasses, members: readonly Member[], singles: ReadonlySet<number>): number[][] {
  const { count, lifts } = classes;
  const leaders = leadersOf(classes, members, singles);
  // Large classes come first, and the lifts of small ones are too noisy to go by.
  const common = [...singles].slice(0, 30);
  return leaders.map((leader) => {
    const row = common.map((single) => lifts[leader * count + single]);
    const last = leaders[common[row.indexOf(Math.max(1.2, ...row))]] ?? count + leader;
    return (singles.has(leader) ? [leader] : [leader, last]).map((vowel) => FIRST_LEARNED_VOWEL + vowel);
  });
}

/** Adds the mute endings, and the vowels of each class, which a dictionary may have `given`. */
export function describeClasses(
  classes: BareClasses,
  given: readonly number[][] | undefined,
  words: readonly Word[],
  graph: WordGraph,
): SoundClasses {
  const { masses } = graph;
  const members = words.slice(0, MOST_WORDS).flatMap((word, id): Member[] => {
    const guess = classes.guesses[id];
    const isSure = chanceIn(guess, 0) > 0.8 && (masses[id] >= 2 || word.ways.length > 0);
    return isSure && word.groups.length > 0
      ? [{ soundClass: classIn(guess, 0), word, weight: Math.sqrt(masses[id]) }]
      : [];
  });
  const mute = new Set(given ? listedMuteEndings(words) : findMuteEndings(words, graph));
  const vowels = given ?? learnedVowels(classes, members, singleClasses(classes.count, members, mute));
  return { ...classes, vowels: rowsOf(vowels), muteEndings: [...mute] };
}
