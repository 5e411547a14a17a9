// Turns a challenge and the user's controls into a task for the decoder.
import type { Lengths, Line, Models, Task } from '../decode/task.js';
import { lastSpokenWord } from '../text/numerals.js';
import { NO_WORD } from '../text/vocabulary.js';
import type { Controls } from './controls.js';
import { wordDemands } from './demands.js';
import { freshEndings, rhymingEndings } from './endings.js';
import { lineOf, type Setting } from './setting.js';

/** Shorter lines say nothing, and longer ones ramble. */
const FEWEST_WORDS = 4;
const MOST_WORDS = 20;
const SLACK_WORDS = 2;
const SLACK_SHARE = 0.3;
/** Between the least and the most words. The longer the ideal, the longer the runs that the search may follow. */
const IDEAL_PLACE = 0.7;
const SYLLABLES_PER_WORD = 1.25;
/** For the newest line of the history, then the one before it, and so on. */
const HISTORY_ATTENTION = [0.3, 0.3, 0.15, 0.15];

/** For a line of a verse: the line to match in length, and the one to rhyme with or those to differ from. */
export type Aim = { readonly measure: string } & ({ readonly like: string } | { readonly unlike: readonly string[] });

function lengthsFor(
  { models, isSteered }: Setting,
  measure: Line,
  syllables: number | undefined,
  required: number,
): Lengths {
  if (syllables)
    return { least: 1, ideal: Math.ceil(syllables / SYLLABLES_PER_WORD), most: syllables, idealSyllables: syllables };
  const idealSyllables = measure.words.reduce((sum, word) => sum + models.rhyme.syllablesOf(word), 0);
  const count = measure.words.length;
  if (!isSteered) return { least: 1, ideal: count, most: Math.max(count, required) + SLACK_WORDS, idealSyllables };
  const words = Math.min(count, MOST_WORDS);
  const most = Math.max(words, FEWEST_WORDS, 2 * required) + SLACK_WORDS;
  const least = Math.max(FEWEST_WORDS, words - Math.max(SLACK_WORDS, Math.floor(SLACK_SHARE * words)));
  return { least, ideal: Math.round(least + IDEAL_PLACE * (most - least)), most, idealSyllables };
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

/** Numerals rhyme as they are said. Only a grammar of English has word forms. */
const asHeard = (models: Models, line: Line): Line =>
  models.forms.length > 0 ? lineOf(models, line.words.map(lastSpokenWord).join(' ')) : line;

export function planTask(
  setting: Setting,
  text: string,
  controls: Controls,
  aim: Aim = { measure: text, like: text },
): Task {
  const { models, isSteered } = setting;
  const { syllables, count = 1, temperature = 0, seed = 1 } = controls;
  const challenge = lineOf(models, text);
  const { blocked, lastWord, include, topic } = wordDemands(setting, challenge, controls);
  const rhymeWith = asHeard(models, lineOf(models, 'like' in aim ? aim.like : ''));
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
    lengths: lengthsFor(setting, lineOf(models, aim.measure), syllables, include.length),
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
