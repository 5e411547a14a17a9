import type { Link, Span } from './span.js';
import { LANDINGS, type Strategy } from './strategies.js';

export interface MarkupOptions {
  /** Defaults to "cms". */
  readonly strategy?: Strategy;
  /** Up to this many words without tags get the tags that both their neighbours have. Defaults to 0. */
  readonly maxGap?: number;
}

export interface Sentences {
  /** Outer spans come before inner ones. */
  readonly spans: readonly Span[];
  readonly sourceLength: number;
  readonly targetLength: number;
  readonly links: readonly Link[];
}

/** Spans go by their numbers, in rising order. */
export interface TargetMarkup {
  /** For each target word, the spans that cover it. */
  readonly covers: readonly (readonly number[])[];
  /** For each target word and for the end, the spans that stand empty before it. */
  readonly before: readonly (readonly number[])[];
}

/** Tag interpolation, section 4.3 of the paper. */
function fillGaps(covers: number[][], maxGap: number): void {
  let marked = -1;
  covers.forEach((spans, word) => {
    if (spans.length === 0) return;
    if (marked >= 0 && word - marked - 1 <= maxGap) {
      const shared = spans.filter((span) => covers[marked].includes(span));
      for (let inGap = marked + 1; inGap < word; inGap++) covers[inGap] = shared;
    }
    marked = word;
  });
}

/** Moves a source sentence's markup to its target. A span around the whole source covers the whole target. */
export function reinsert(sentences: Sentences, { strategy = 'cms', maxGap = 0 }: MarkupOptions = {}): TargetMarkup {
  const { spans, sourceLength, targetLength, links } = sentences;
  const lists = (length: number): number[][] => Array.from({ length }, () => []);
  const [targets, covers, before] = [lists(sourceLength), lists(targetLength), lists(targetLength + 1)];
  for (const [source, target] of links) targets[source].push(target);
  for (const words of targets) words.sort((a, b) => a - b);

  const transfer = { sourceLength, targetLength, targets };
  const whole: number[] = [];
  for (const [id, span] of spans.entries()) {
    if (span.from === 0 && span.to === sourceLength && sourceLength > 0) {
      whole.push(id);
      continue;
    }
    const landing = LANDINGS[strategy](span, transfer);
    if (typeof landing === 'number') before[landing].push(id);
    else for (const word of landing) covers[word].push(id);
  }
  if (maxGap > 0) fillGaps(covers, maxGap);
  return { covers: whole.length > 0 ? covers.map((ids) => [...whole, ...ids].sort((a, b) => a - b)) : covers, before };
}
