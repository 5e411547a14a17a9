// Turns a challenge and the user's controls into a task for the decoder.
import type { Lengths, Line, Task } from '../decode/task.js';
import { NO_WORD } from '../text/vocabulary.js';
import type { Controls } from './controls.js';
import { wordDemands } from './demands.js';
import { freshEndings, rhymingEndings } from './endings.js';
import { lineOf, type Setting } from './setting.js';

/** Shorter lines say nothing, and longer ones ramble. */
const FEWEST_WORDS = 4;
const MOST_WORDS = 20;
const SYLLABLES_PER_WORD = 1.25;
/** For the newest line of the history, then the one before it, and so on. */
const HISTORY_ATTENTION = [0.3, 0.3, 0.15, 0.15];

/** A line to rhyme with in place of the challenge, or the lines whose rhymes a new one must differ from. */
export type RhymeAim = { readonly like: string } | { readonly unlike: readonly string[] };

function lengthsFor(count: number, isSteered: boolean, syllables: number | undefined, required: number): Lengths {
  if (syllables) {
    const ideal = Math.ceil(syllables / SYLLABLES_PER_WORD);
    return { least: 1, ideal, most: syllables };
  }
  if (!isSteered) return { least: 1, ideal: count, most: Math.max(count, required) + 2 };
  const words = Math.min(count, MOST_WORDS);
  const most = Math.max(words + 2, FEWEST_WORDS + 2, 2 * required + 2);
  const least = Math.max(FEWEST_WORDS, words - Math.max(2, Math.floor(0.3 * words)));
  return { least, ideal: Math.round(least + (most - least) * 0.7), most };
}

function subjectOf(challenge: Line, said: readonly Line[]): Map<number, number> {
  const subject = new Map<number, number>();
  const attend = ({ ids }: Line, attention: number): void => {
    for (const id of ids) if (id > NO_WORD) subject.set(id, Math.max(attention, subject.get(id) ?? 0));
  };
  for (const [age, line] of said.slice(-HISTORY_ATTENTION.length).reverse().entries())
    attend(line, HISTORY_ATTENTION[age]);
  attend(challenge, 1);
  return subject;
}

export function planTask(setting: Setting, text: string, controls: Controls, aim: RhymeAim = { like: text }): Task {
  const { models, isSteered } = setting;
  const { syllables, count = 1, temperature = 0, seed = 1 } = controls;
  const challenge = lineOf(models, text);
  const { blocked, lastWord, include, topic } = wordDemands(setting, challenge, controls);
  const rhymeWith = lineOf(models, 'like' in aim ? aim.like : '');
  const said = (controls.history ?? []).map((line) => lineOf(models, line));
  const isAllowed = (id: number): boolean => !blocked[id];
  const chooseEndings = (): Map<number, number> | undefined => {
    if (lastWord) return new Map([[lastWord, 1]]);
    if (!isSteered) return undefined;
    if ('unlike' in aim)
      return freshEndings(
        models,
        aim.unlike.flatMap((line) => lineOf(models, line).words.slice(-1)),
        isAllowed,
      );
    return rhymingEndings(models, rhymeWith.words.at(-1) ?? '', isAllowed, count);
  };
  const endings = chooseEndings();
  return {
    challenge,
    rhymeWith,
    count,
    endings: endings?.size ? endings : undefined,
    lengths: lengthsFor(challenge.words.length, isSteered, syllables, include.length),
    syllables,
    include,
    topic,
    subject: subjectOf(challenge, said),
    said,
    blocked,
    temperature,
    seed,
  };
}
