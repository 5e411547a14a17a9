// Measures how much each block of a web page looks like verse.
import { type Layout, type MarkedLine, type Run, textOf } from '../layout.js';
import type { Element } from './tree.js';

export interface PageEntry {
  readonly line: Layout[number];
  /** The innermost block around it. */
  readonly block: Element;
  /** Whether a line break, and not just the edge of a block, starts or ends it. Verse is written so. */
  readonly isBroken: boolean;
}

export const MAIN_SHARE = 2 / 3;
const LONGEST_LYRIC = 150;
export const CAPTION_WORDS = 4;

export const wordCount = (line: Layout[number]): number => textOf(line).trim().split(/\s+/).length;

export const labelOf = ({ attributes }: Element): string =>
  `${attributes.id ?? ''} ${attributes.class ?? ''} ${attributes.role ?? ''}`;

/** Whether a site calls it the place of the lyrics. */
export const isLyricsBox = (element: Element): boolean =>
  'data-lyrics-container' in element.attributes || /lyric|songtext|paroles|letra/i.test(labelOf(element));

export const isMarkedAsLyrics = (element: Element): boolean =>
  isLyricsBox(element) || /verse|stanza|poem|chorus|refrain|\b(?:hook|bridge|outro)\b/i.test(labelOf(element));

/** A whole line of verse may be a link too, to a note on it. */
export function isMenuItem(line: MarkedLine, block: Element): boolean {
  const isLinked = ({ text, tags }: Run): boolean =>
    tags.some((tag) => tag.kind === 'a' && /href/i.test(tag.open)) || !/\p{L}/u.test(text);
  return line.runs.every(isLinked) && (/^(?:li|td|pre)$/.test(block.name) || wordCount(line) <= CAPTION_WORDS);
}

interface Totals {
  lines: number;
  links: number;
  /** How much of it looks like verse. */
  weight: number;
}

export function totalsOf(entries: readonly PageEntry[]): Map<Element, Totals> {
  const totals = new Map<Element, Totals>();
  for (const { line, block, isBroken } of entries) {
    if (typeof line === 'string') continue;
    const [{ length }, link] = [textOf(line).trim(), isMenuItem(line, block)];
    const likeness = (isBroken ? 1 : 0.2) * (isMarkedAsLyrics(block) ? 4 : link ? 0 : 1);
    for (let element: Element | undefined = block; element; element = element.parent) {
      const total = totals.get(element) ?? { lines: 0, links: 0, weight: 0 };
      totals.set(element, total);
      total.lines++;
      total.links += Number(link);
      total.weight += likeness * (length > LONGEST_LYRIC ? 10 : length);
    }
  }
  return totals;
}

/** Names an element by the kinds of those around it, so that the verses of one song share a path. */
function pathsOf(elements: Iterable<Element>): Map<Element, string> {
  const paths = new Map<Element, string>();
  const pathOf = (element?: Element): string => {
    if (!element) return '';
    const kind = isMarkedAsLyrics(element) ? 'lyrics' : (element.attributes.class ?? '');
    const path = paths.get(element) ?? `${pathOf(element.parent)}>${element.name}.${kind}`;
    paths.set(element, path);
    return path;
  };
  for (const element of elements) pathOf(element);
  return paths;
}

/** The innermost blocks of one path that hold most of the verse. */
export function mainBlocks(entries: readonly PageEntry[], root: Element): Set<Element> {
  const totals = totalsOf(entries);
  const paths = pathsOf(totals.keys());
  const weights = new Map<string, number>();
  for (const [element, path] of paths) weights.set(path, (weights.get(path) ?? 0) + (totals.get(element)?.weight ?? 0));
  const least = MAIN_SHARE * (totals.get(root)?.weight ?? 0);
  let main = '';
  for (const [path, weight] of weights) if (weight >= least && path.length > main.length) main = path;
  const blocks = [...paths].flatMap(([element, path]) => (path === main ? [element] : []));
  // A chorus may have a class of its own, but it stands among the verses and has line breaks as they do.
  const parents = new Set(blocks.filter(({ name }) => name === 'p').map(({ parent }) => parent));
  const stanzas = entries.filter(({ block, isBroken }) => isBroken && block.name === 'p' && parents.has(block.parent));
  return new Set([...blocks, ...stanzas.map(({ block }) => block)]);
}
