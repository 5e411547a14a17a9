// Turns a challenge and the user's controls into a task for the decoder.
import { FreestyleError } from '../core/errors.js';
import { MOST_INCLUDED } from '../decode/decoder.js';
import type { Lengths, Line, Models, Task } from '../decode/task.js';
import { Tongue } from '../lm/home-language.js';
import { cleanLine } from '../text/clean-line.js';
import { idOf, NO_WORD } from '../text/vocabulary.js';
import { wordsOf } from '../text/words.js';
import type { Controls } from './controls.js';
import { freshEndings, rhymingEndings } from './endings.js';

/** Shorter lines say nothing, and longer ones ramble. */
const FEWEST_WORDS = 4;
const MOST_WORDS = 20;
const SYLLABLES_PER_WORD = 1.25;
const TOPIC_ATTENTION = 2;
/** For the newest line of the history, then the one before it, and so on. */
const HISTORY_ATTENTION = [0.3, 0.3, 0.15, 0.15];

export interface Setting {
  readonly models: Models;
  readonly explicit: Uint8Array;
  readonly tongues: Int8Array;
  readonly isSteered: boolean;
}

/** A line to rhyme with in place of the challenge, or the lines whose rhymes a new one must differ from. */
export type RhymeAim = { readonly like: string } | { readonly unlike: readonly string[] };

export function lineOf({ vocabulary }: Models, text: string): Line {
  const words = wordsOf(cleanLine(text));
  return { words, ids: words.map((word) => idOf(vocabulary, word)) };
}

function lengthsFor(count: number, isSteered: boolean, syllables: number | undefined, required: number): Lengths {
  if (syllables) {
    const ideal = Math.ceil(syllables / SYLLABLES_PER_WORD);
    return { least: 1, ideal, most: syllables };
  }
  if (!isSteered) return { least: 1, ideal: count, most: Math.max(count, required) + 2 };
  const words = Math.min(count, MOST_WORDS);
  const most = Math.max(words + 1, FEWEST_WORDS + 2, 2 * required + 2);
  const least = Math.max(FEWEST_WORDS, words - Math.max(2, Math.floor(0.3 * words)));
  return { least, ideal: Math.round((least + most) / 2), most };
}

function subjectOf(challenge: Line, topic: Line, said: readonly Line[]): Map<number, number> {
  const subject = new Map<number, number>();
  const attend = ({ ids }: Line, attention: number): void => {
    for (const id of ids) if (id > NO_WORD) subject.set(id, Math.max(attention, subject.get(id) ?? 0));
  };
  for (const [age, line] of said.slice(-HISTORY_ATTENTION.length).reverse().entries())
    attend(line, HISTORY_ATTENTION[age]);
  attend(challenge, 1);
  attend(topic, TOPIC_ATTENTION * Math.sqrt(challenge.ids.length / topic.ids.length));
  return subject;
}

/** A response keeps to the challenge's language, but for the words that were asked for. */
function blockOtherTongue(blocked: Uint8Array, { tongues }: Setting, { ids }: Line, asked: readonly number[]): void {
  const vote = ids.reduce((sum, id) => sum + (tongues[id] ?? 0), 0);
  const other = vote < 0 ? Tongue.home : Tongue.stray;
  for (let id = tongues.indexOf(other); id >= 0; id = tongues.indexOf(other, id + 1))
    if (!asked.includes(id)) blocked[id] = 1;
}

export function planTask(setting: Setting, text: string, controls: Controls, aim: RhymeAim = { like: text }): Task {
  const { models, explicit, isSteered } = setting;
  const { syllables, count = 1, temperature = 0, seed = 1 } = controls;
  const refuse = (message: string): FreestyleError => new FreestyleError('constraint', message);
  const blocked = controls.explicit ? new Uint8Array(explicit.length) : explicit.slice();
  for (const id of lineOf(models, controls.block?.join(' ') ?? '').ids) if (id > NO_WORD) blocked[id] = 1;

  const required = (aimed: string, given: string): readonly number[] => {
    const { words, ids } = lineOf(models, given);
    if (words.length === 0) throw refuse(`Cannot ${aimed} "${given}": it holds no word.`);
    for (const [at, id] of ids.entries()) {
      const start = `Cannot ${aimed} "${words[at]}":`;
      if (id < 0)
        throw refuse(
          `${start} the grammar has never met that word. Choose another, or induce from lyrics that have it.`,
        );
      if (explicit[id] && !controls.explicit)
        throw refuse(`${start} it is explicit. Allow explicit words, or choose another.`);
      if (blocked[id]) throw refuse(`${start} it is blocked. Take it off the list, or choose another.`);
    }
    return ids;
  };
  const [lastWord, ...tooMany] = controls.endWith === undefined ? [] : required('end with', controls.endWith);
  if (tooMany.length > 0) throw refuse(`Cannot end with "${controls.endWith}": give one word.`);
  const include = [...new Set(controls.include?.flatMap((word) => required('include', word)))].filter(
    (id) => id !== lastWord,
  );
  if (include.length > MOST_INCLUDED)
    throw refuse(`Cannot include ${include.length} words: the limit is ${MOST_INCLUDED}.`);
  const topic = lineOf(models, controls.topic ?? '');
  if (controls.topic !== undefined && !topic.ids.some((id) => id > NO_WORD)) {
    throw refuse(
      `Cannot keep to the topic "${controls.topic}": the grammar has met none of its words. Try commoner ones.`,
    );
  }

  const challenge = lineOf(models, text);
  const rhymeWith = lineOf(models, 'like' in aim ? aim.like : '');
  const said = (controls.history ?? []).map((line) => lineOf(models, line));
  blockOtherTongue(blocked, setting, challenge, [lastWord, ...include]);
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
    subject: subjectOf(challenge, topic, said),
    said,
    blocked,
    temperature,
    seed,
  };
}

/** The error for a task that no line met. */
export function unmet({ endWith, include = [], syllables, block = [] }: Controls): FreestyleError {
  const demands = [
    ...(syllables ? [`has ${syllables} syllable${syllables === 1 ? '' : 's'}`] : []),
    ...(endWith ? [`ends with "${endWith}"`] : []),
    ...include.map((word) => `includes "${word}"`),
    ...(block.length > 0 ? ['avoids the blocked words'] : []),
  ];
  return new FreestyleError(
    'constraint',
    demands.length > 0
      ? `Found no new line that ${demands.join(' and ')}. Ask for less, or use a grammar with more lyrics.`
      : 'This grammar has too few clean words to make a new line. Induce one from more lyrics.',
  );
}
