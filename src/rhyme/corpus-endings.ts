import { sumOf } from '../core/lists.js';
import type { ClassLearner } from './class-learner.js';
import { type Ending, type HeardWord, soundKeys, TAIL, tailVowels } from './ending.js';
import { KeyCounter, type KeyTable } from './key-table.js';
import { eachStretch, type LineEnds } from './line-ends.js';
import { type Views, viewsOf } from './link-counts.js';
import { vowelsOfWord, type Word } from './words.js';

/** One passage hardly sways the class of a word with more links than this. */
const SETTLED_MASS = 30;

/** The endings of a corpus's lines, each heard as if its own passage had never been seen. */
export class CorpusEndings {
  /** How many lines end in each view, and how many were counted. */
  readonly views: KeyTable;
  readonly lineCount: number;
  /** The vocabulary, and after it the words that sound different without one of their passages. */
  private readonly heard: HeardWord[];
  private readonly lastHeard: Int32Array;
  private readonly sounds: Views[];
  private readonly soundOfLine: Int32Array;

  constructor(
    readonly ends: LineEnds,
    readonly words: readonly Word[],
    learner: ClassLearner,
    masses: Float32Array,
  ) {
    const { lastWords, repeats, passageStarts } = ends;
    const { classes } = learner;
    const views = new KeyCounter();
    const uses = new Int32Array(words.length);
    for (let line = 0; line < lastWords.length; line++) uses[lastWords[line]] += 1 - repeats[line];
    uses.forEach((count, word) => {
      if (count > 0) for (const key of words[word].suffixes) views.add(key, count);
    });
    this.lineCount = sumOf(uses);
    this.heard = words.map((word, id) => {
      const guess = classes.guesses[id];
      return { word, guess, vowels: vowelsOfWord(word, guess, classes), spelling: viewsOf(views.table, word.suffixes) };
    });

    this.lastHeard = lastWords.slice();
    eachStretch(passageStarts, (from, to) => {
      for (let line = from; line < to; line++) {
        if (masses[lastWords[line]] > SETTLED_MASS) continue;
        const { word, guess: usual, spelling } = this.heard[lastWords[line]];
        const guess = learner.guess(lastWords[line], from, to);
        if (guess === usual) continue;
        this.lastHeard[line] =
          this.heard.push({ word, guess, vowels: vowelsOfWord(word, guess, classes), spelling }) - 1;
      }
    });

    const sounds = new Map<number, { id: number; keys: number[] }>();
    this.soundOfLine = lastWords.map((_, line) => {
      const keys = soundKeys(tailVowels(this.lastHeardWords(line)));
      if (!repeats[line]) for (const key of keys) views.add(key, 1);
      const sound = sounds.get(keys[1]) ?? { id: sounds.size, keys };
      sounds.set(keys[1], sound);
      return sound.id;
    });
    this.views = views.table;
    this.sounds = Array.from(sounds.values(), ({ keys }) => viewsOf(views.table, keys));
  }

  at(line: number): Ending {
    const words = this.lastHeardWords(line);
    return { words, vowels: tailVowels(words), sound: this.soundAt(line) };
  }

  soundAt(line: number): Views {
    return this.sounds[this.soundOfLine[line]];
  }

  spellingAt(line: number): Views {
    return this.heard[this.ends.lastWords[line]].spelling;
  }

  private lastHeardWords(line: number): HeardWord[] {
    const { starts, values } = this.ends.lines;
    const words = [];
    for (let at = starts[line + 1] - 1; at >= starts[line] && words.length < TAIL; at--) {
      words.push(this.heard[words.length === 0 ? this.lastHeard[line] : values[at]]);
    }
    return words;
  }
}
