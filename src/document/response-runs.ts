import type { Run, Tag } from '../corpus/layout.js';
import { type MarkupOptions, reinsert } from '../markup/reinsert.js';
import type { Link, Span } from '../markup/span.js';
import { sharedTags } from '../markup/write-runs.js';
import { eachWrittenWord } from '../text/words.js';
import type { ChallengeLine } from './challenge-line.js';
import { keepHyperlinks } from './hyperlinks.js';

/** Holds a hyperlink for which the response has no word left. */
const NOTE_MARK = '†';

export interface LinkedResponse {
  readonly text: string;
  /** From the words of the cleaned challenge to those of `text`, as `eachWrittenWord` counts them. */
  readonly links: readonly Link[];
}

/** One span for each stretch of words with a tag. */
function spansOf(words: ChallengeLine['words']): (Span & { tag: Tag })[] {
  const spans: { from: number; to: number; tag: Tag }[] = [];
  const latest = new Map<Tag, (typeof spans)[number]>();
  words.forEach((tags, word) => {
    for (const tag of tags) {
      const span = latest.get(tag);
      if (span?.to === word) span.to++;
      else latest.set(tag, spans[spans.push({ from: word, to: word + 1, tag }) - 1]);
    }
  });
  return spans;
}

/** For each kind of tag that every word has, such as a font size, the commonest. An unlinked word gets these. */
function usualTags(words: ChallengeLine['words']): Tag[] {
  if (words.some((tags) => tags.length === 0)) return [];
  const count = (tag: Tag): number => words.filter((tags) => tags.includes(tag)).length;
  const isOnAll = ({ kind }: Tag): boolean => words.every((tags) => tags.some((tag) => tag.kind === kind));
  const candidates = [...new Set(words.flat())].filter(isOnAll);
  return candidates
    .map((tag) => ({ tag, uses: count(tag) }))
    .filter(({ uses }) => uses > words.length / 2)
    .map(({ tag }) => tag);
}

/** In nesting order, with the first of each kind. Those in `fixed` are open around the line, and cannot be left out. */
function nested(tags: readonly Tag[], fixed: readonly Tag[]): readonly Tag[] {
  if (tags.length === 0) return fixed;
  const chosen = [...fixed];
  for (const tag of tags) if (!chosen.some(({ kind }) => kind === tag.kind)) chosen.push(tag);
  return chosen.sort((a, b) => a.order - b.order);
}

/** The response, word by word, with the markup of its challenge. */
export function responseRuns(
  { words, isolated }: ChallengeLine,
  { text, links }: LinkedResponse,
  fixed: readonly Tag[],
  options: MarkupOptions,
): Run[] {
  const pairs = spansOf(words);
  if (pairs.length + isolated.length === 0) return [{ text, tags: fixed }];
  const bounds: [number, number][] = [];
  eachWrittenWord(text, (word, start) => bounds.push([start, start + word.length]));
  const [sourceLength, targetLength] = [words.length, bounds.length];
  const inRange = links.filter(([from, to]) => from in words && to in bounds);
  const { covers, before } = reinsert(
    { spans: [...pairs, ...isolated], sourceLength, targetLength, links: inRange },
    options,
  );

  const usual = usualTags(words);
  const wholeLine = nested(words.reduce(sharedTags), fixed);
  const wordTags = covers.map((ids) => nested([...ids.map((id) => pairs[id].tag), ...usual], fixed));
  const homeless = keepHyperlinks(wordTags, pairs, inRange, sourceLength);
  const runs: Run[] = [];
  // Isolated markup keeps its order, since times must rise and a bookmark must start before it ends.
  let [end, previous, placed] = [0, wholeLine, 0];
  for (let at = 0; at <= targetLength; at++) {
    const [from, to] = bounds[at] ?? [text.length, text.length];
    const tags = wordTags[at] ?? wholeLine;
    const between = nested([...sharedTags(previous, tags), ...usual], fixed);
    if (from > end) runs.push({ text: text.slice(end, from), tags: between });
    for (const _ of before[at].filter((id) => id >= pairs.length)) {
      const { run } = isolated[placed++];
      if (!run.text) runs.push({ ...run, tags: between });
      else {
        const [note, space] = [
          { ...run, tags: nested(run.tags, fixed) },
          { text: ' ', tags: between },
        ];
        runs.push(...(at < targetLength ? [note, space] : [space, note]));
      }
    }
    if (to > from) runs.push({ text: text.slice(from, to), tags });
    [end, previous] = [to, tags];
  }
  return [...runs, ...homeless.map((tag) => ({ text: NOTE_MARK, tags: nested([tag, ...wholeLine], fixed) }))];
}
