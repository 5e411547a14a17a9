// Markup reinsertion for the output of any translation system.
import { FreestyleError } from '../core/errors.js';
import type { Run, Tag } from '../corpus/layout.js';
import { type MarkupOptions, reinsert } from './reinsert.js';
import { type Link, WORD } from './span.js';
import type { TaggedSentence } from './tagged-sentence.js';
import { tagsBetween, writeRuns } from './write-runs.js';

interface TargetWord {
  readonly text: string;
  readonly spaceBefore: string;
}

/** Joins each run of subwords, in the style of BPE ("un@@ done") or of SentencePiece ("▁un done"), into one word. */
function joinSubwords(target: string): { words: TargetWord[]; wordOfToken: number[]; end: number } {
  const [words, wordOfToken]: [TargetWord[], number[]] = [[], []];
  const hasPieces = /(?<!\S)▁/.test(target);
  let end = 0;
  for (const { 0: text, index } of target.matchAll(WORD)) {
    const [last, spaceBefore] = [words.at(-1), target.slice(end, index)];
    end = index + text.length;
    const continues = last && (hasPieces ? !text.startsWith('▁') : last.text.endsWith('@@'));
    if (continues) words[words.length - 1] = { ...last, text: last.text + spaceBefore + text };
    else words.push({ text, spaceBefore });
    wordOfToken.push(words.length - 1);
  }
  return { words, wordOfToken, end };
}

/** Reads links such as "0-0 1-2", and checks them against the lengths of both sentences. */
export function parseLinks(line: string, sourceLength: number, targetLength: number, place: string): Link[] {
  return (line.match(/\S+/g) ?? []).map((written) => {
    const [, source, target] = /^(\d+)[-?p](\d+)$/.exec(written)?.map(Number) ?? [];
    if (source < sourceLength && target < targetLength) return [source, target];
    const cause =
      source === undefined
        ? 'is not a link. Write source-target, as in 0-0 1-2'
        : `does not fit a source of ${sourceLength} and a target of ${targetLength} words. Count from 0, source first`;
    throw new FreestyleError('input', `${place}: "${written.slice(0, 40)}" ${cause}.`);
  });
}

/** The target with the source's tags. Its own text and spaces stay as they are. */
export function markTarget(
  source: TaggedSentence,
  target: string,
  links: readonly Link[],
  options?: MarkupOptions,
): string {
  const { spans, length: sourceLength } = source;
  const { words, wordOfToken, end } = joinSubwords(target);
  const wordLinks = links.map(([from, to]): Link => [from, wordOfToken[to]]);
  const { covers, before } = reinsert({ spans, sourceLength, targetLength: words.length, links: wordLinks }, options);
  const runs: Run[] = [];
  let previous: readonly Tag[] = [];
  for (let at = 0; at <= words.length; at++) {
    const tags = (covers[at] ?? []).map((id) => spans[id]);
    const between = tagsBetween(previous, tags);
    const isolated = before[at].map((id) => spans[id].open + spans[id].close).join('');
    runs.push(
      { text: (words[at]?.spaceBefore ?? '') + isolated, tags: between },
      { text: words[at]?.text ?? '', tags },
    );
    previous = tags;
  }
  return writeRuns(runs, (text) => text) + target.slice(end);
}
