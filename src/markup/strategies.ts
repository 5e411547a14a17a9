// The strategies of Steffen and van Genabith, "TransIns: Document Translation with Markup Reinsertion", section 4.
// Each says which words a span covers in the end, so the paper's clean-up of tag order and nesting is left to the writer.
import { type Landing, type Span, type Transfer, wordRange } from './span.js';

export const STRATEGIES = ['mtrain', 'mtrain++', 'cms'] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** Every tag moves in front of the first target of the word after it, or else to the end. Reversed tags are swapped. */
function mtrain({ from, to }: Span, { targets, targetLength }: Transfer): Landing {
  const [open, close] = [from, to].map((word) => targets[word]?.[0] ?? targetLength);
  return open === close ? open : wordRange(Math.min(open, close), Math.max(open, close));
}

/** An isolated tag goes in front of the target of the next word that has one. */
function isolatedPlace({ from }: Span, { targets, sourceLength, targetLength }: Transfer): number {
  for (let word = from; word < sourceLength; word++) if (targets[word].length > 0) return targets[word][0];
  return targetLength;
}

/** The opening tag is copied before each target of the span's first linked word, the closing one after its last's. */
function mtrainPlus(span: Span, transfer: Transfer): Landing {
  if (span.from === span.to) return isolatedPlace(span, transfer);
  const linked = transfer.targets.slice(span.from, span.to).filter((words) => words.length > 0);
  const [opens, closes] = [new Set(linked[0]), new Set(linked.at(-1))];
  // Balancing the copies: tags of one kind in a row widen a range, and a closing tag that comes first is swapped.
  const ranges: [number, number][] = [];
  let pending: { word: number; isOpen: boolean } | undefined;
  for (const word of [...new Set([...opens, ...closes])].sort((a, b) => a - b)) {
    if (opens.has(word) && pending?.isOpen === false) {
      ranges.push([pending.word, word]);
      pending = undefined;
    } else if (opens.has(word)) pending ??= { word, isOpen: true };
    if (!closes.has(word)) continue;
    if (pending?.isOpen) {
      ranges.push([pending.word, word]);
      pending = undefined;
    } else if (ranges.length > 0) ranges[ranges.length - 1][1] = word;
    else pending ??= { word, isOpen: false };
  }
  if (pending) ranges.push([pending.word, pending.word]);
  return ranges.flatMap(([first, last]) => wordRange(first, last + 1));
}

/** Complete mapping: a span belongs to each of its words, and travels along each of their links. */
const cms = (span: Span, transfer: Transfer): Landing =>
  span.from === span.to
    ? isolatedPlace(span, transfer)
    : [...new Set(transfer.targets.slice(span.from, span.to).flat())];

export const LANDINGS: Record<Strategy, (span: Span, transfer: Transfer) => Landing> = {
  mtrain,
  'mtrain++': mtrainPlus,
  cms,
};
