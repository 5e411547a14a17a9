// The controls that name words, and the messages for those that cannot be met.
import { FreestyleError } from '../core/errors.js';
import { MOST_INCLUDED } from '../decode/decoder.js';
import type { Line, Models, Task } from '../decode/task.js';
import { Tongue } from '../lm/home-language.js';
import { NO_WORD } from '../text/vocabulary.js';
import type { Controls } from './controls.js';
import { lineOf, type Setting } from './setting.js';

export type WordDemands = Pick<Task, 'blocked' | 'include' | 'topic'> & { readonly lastWord?: number };

const refuse = (message: string): FreestyleError => new FreestyleError('constraint', message);

function topicWords(models: Models, topic: string): number[] {
  const start = `Cannot keep to the topic "${topic}":`;
  if (!models.topics) throw refuse(`${start} only a grammar of the default preset knows topics.`);
  const known = lineOf(models, topic).ids.filter((id) => models.topics?.has(id));
  if (known.length === 0) throw refuse(`${start} the grammar knows too little of it. Try other words.`);
  return known;
}

/** A response keeps to the challenge's language, but for the words that were asked for. */
function blockOtherTongue(blocked: Uint8Array, tongues: Int8Array, { ids }: Line, asked: readonly number[]): void {
  const vote = ids.reduce((sum, id) => sum + (tongues[id] ?? 0), 0);
  const other = vote < 0 ? Tongue.home : Tongue.stray;
  for (let id = tongues.indexOf(other); id >= 0; id = tongues.indexOf(other, id + 1)) {
    if (!asked.includes(id)) blocked[id] = 1;
  }
}

export function wordDemands({ models, explicit, tongues }: Setting, challenge: Line, controls: Controls): WordDemands {
  const blocked = controls.explicit ? new Uint8Array(explicit.length) : explicit.slice();
  for (const id of lineOf(models, controls.block?.join(' ') ?? '').ids) if (id > NO_WORD) blocked[id] = 1;

  const obstacle = (id: number): string | undefined => {
    if (id < 0) return 'the grammar has never met that word. Choose another, or induce from lyrics that have it.';
    if (explicit[id] && !controls.explicit) return 'it is explicit. Allow explicit words, or choose another.';
    return blocked[id] ? 'it is blocked. Take it off the list, or choose another.' : undefined;
  };
  const required = (aim: string, given: string): readonly number[] => {
    const { words, ids } = lineOf(models, given);
    if (words.length === 0) throw refuse(`Cannot ${aim} "${given}": it holds no word.`);
    const at = ids.findIndex(obstacle);
    if (at >= 0) throw refuse(`Cannot ${aim} "${words[at]}": ${obstacle(ids[at])}`);
    return ids;
  };

  const [lastWord, ...more] = controls.endWith === undefined ? [] : required('end with', controls.endWith);
  if (more.length > 0) throw refuse(`Cannot end with "${controls.endWith}": give one word.`);
  const named = new Set(controls.include?.flatMap((word) => required('include', word)));
  const include = [...named].filter((id) => id !== lastWord);
  if (include.length > MOST_INCLUDED)
    throw refuse(`Cannot include ${include.length} words: the limit is ${MOST_INCLUDED}.`);
  blockOtherTongue(blocked, tongues, challenge, [lastWord, ...include]);
  return { blocked, lastWord, include, topic: controls.topic === undefined ? [] : topicWords(models, controls.topic) };
}

/** The error for a task that no line met. */
export function unmet({ endWith, include = [], syllables, block = [] }: Controls): FreestyleError {
  const demands = [
    ...(syllables ? [`has ${syllables} syllable${syllables === 1 ? '' : 's'}`] : []),
    ...(endWith ? [`ends with "${endWith}"`] : []),
    ...include.map((word) => `includes "${word}"`),
    ...(block.length > 0 ? ['avoids the blocked words'] : []),
  ];
  return refuse(
    demands.length > 0
      ? `Found no new line that ${demands.join(' and ')}. Ask for less, or use a grammar with more lyrics.`
      : 'This grammar has too few clean words to make a new line. Induce one from more lyrics.',
  );
}
