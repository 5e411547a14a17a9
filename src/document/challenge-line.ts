// A lyric line of a document as a challenge: its words, and the markup on them.
import type { MarkedLine, Run, Tag } from '../corpus/layout.js';
import type { Span } from '../markup/span.js';
import { GONE, hasWords } from '../text/asides.js';
import { foldCharacters, foldMasks } from '../text/clean-line.js';
import { eachWrittenWord } from '../text/words.js';
import { isHyperlink } from './hyperlinks.js';

export interface ChallengeLine {
  /** What stands before and after the lyric and stays there: indentation, labels, ad-libs and repeat marks. */
  readonly lead: readonly Run[];
  readonly trail: readonly Run[];
  /** The tags of each word. A tag on part of a word counts for all of it. */
  readonly words: readonly (readonly Tag[])[];
  /** Isolated markup within the lyric, and hyperlinks that are on none of its words, with the word that follows. */
  readonly isolated: readonly (Span & { readonly run: Run })[];
}

const KEPT = new RegExp(`[^\\s${GONE}]`);

/** The stretch of a line that its response replaces. */
function lyricRange(blanked: string): [number, number] {
  let to = blanked.length;
  while (to > 0 && !KEPT.test(blanked[to - 1])) to--;
  return [Math.max(0, blanked.search(KEPT)), to];
}

const part = (run: Run, from: number, to: number): Run =>
  from <= 0 && to >= run.text.length ? run : { text: run.text.slice(Math.max(0, from), to), tags: run.tags };

/** `blanked` is the line's text with GONE for what cleaning takes out. */
export function challengeLineOf({ runs }: MarkedLine, blanked: string): ChallengeLine {
  const [from, to] = lyricRange(blanked);
  const [lead, trail]: Run[][] = [[], []];
  /** The runs of the lyric, and where each ends in `lyric`. */
  const inner: { run: Run; end: number }[] = [];
  let [start, lyric] = [0, ''];
  for (const run of runs) {
    const end = start + run.text.length;
    if (start < from || end <= from) lead.push(part(run, 0, from - start));
    if (end > to || start >= to) trail.push(part(run, to - start, Infinity));
    if (end > from && start < to) {
      lyric += foldCharacters(blanked.slice(Math.max(start, from), Math.min(end, to)));
      inner.push({ run, end: lyric.length });
    }
    start = end;
  }

  const onWords = new Set(
    inner.flatMap(({ run, end }, at) => (hasWords(lyric.slice(inner[at - 1]?.end ?? 0, end)) ? run.tags : [])),
  );
  const isIsolated = ({ text, tags }: Run): boolean =>
    !text || (text.trim() !== '' && tags.some((tag) => isHyperlink(tag) && !onWords.has(tag)));
  const words: (readonly Tag[])[] = [];
  const isolated: ChallengeLine['isolated'][number][] = [];
  let next = 0;
  eachWrittenWord(foldMasks(lyric), (word, wordStart) => {
    const tags = new Set<Tag>();
    const wordEnd = wordStart + word.length;
    for (; next < inner.length; next++) {
      const { run, end } = inner[next];
      if (isIsolated(run)) isolated.push({ from: words.length, to: words.length, run });
      else if (end > wordStart) for (const tag of run.tags) tags.add(tag);
      if (end >= wordEnd) break;
    }
    words.push([...tags]);
  });
  for (const { run } of inner.slice(next))
    if (isIsolated(run)) isolated.push({ from: words.length, to: words.length, run });
  return { lead, trail, words, isolated };
}
