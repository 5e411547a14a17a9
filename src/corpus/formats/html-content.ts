// Finds the lyrics among the menus, adverts and comments of a web page.
import { type Layout, type MarkedLine, textOf, VERSE_END } from '../layout.js';
import { type Element, findAll } from './tree.js';

export interface PageEntry {
  readonly line: Layout[number];
  /** The innermost block around it. */
  readonly block: Element;
  /** Whether a line break, and not just the edge of a block, starts or ends it. Verse is written so. */
  readonly isBroken: boolean;
}

const FURNITURE_NAME = /^(?:nav|header|footer|aside|menu|dialog|address)$/;
const FURNITURE_LABEL =
  /(?<![a-z])(?:nav|navbar|navigation|menu|header|footer|footnotes?|contentinfo|sidebar|comments?|ads?|advert\w*|banner|cookies?|breadcrumbs?|share|social|related|copyright)(?![a-z])/i;
const MAIN_SHARE = 2 / 3;
const LONGEST_LYRIC = 150;

const labelOf = ({ attributes }: Element): string =>
  `${attributes.id ?? ''} ${attributes.class ?? ''} ${attributes.role ?? ''}`;

const isMarkedAsLyrics = (element: Element): boolean =>
  'data-lyrics-container' in element.attributes ||
  /lyric|songtext|paroles|letra|verse|stanza|poem/i.test(labelOf(element));

const isLink = ({ runs }: MarkedLine): boolean =>
  runs.every(
    ({ text, tags }) => tags.some((tag) => tag.kind === 'a' && /href/i.test(tag.open)) || !/\p{L}/u.test(text),
  );

interface Totals {
  lines: number;
  links: number;
  /** How much of it looks like verse. */
  weight: number;
}

function totalsOf(entries: readonly PageEntry[]): Map<Element, Totals> {
  const totals = new Map<Element, Totals>();
  for (const { line, block, isBroken } of entries) {
    if (typeof line === 'string') continue;
    const [{ length }, link] = [textOf(line).trim(), isLink(line)];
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

/** Asks a question of an element and those around it, once for each. */
function inherited(test: (element: Element) => boolean): (element?: Element) => boolean {
  const known = new Map<Element, boolean>();
  const ask = (element?: Element): boolean => {
    if (!element) return false;
    const answer = known.get(element) ?? (test(element) || ask(element.parent));
    known.set(element, answer);
    return answer;
  };
  return ask;
}

function withoutFurniture(entries: readonly PageEntry[], root: Element): PageEntry[] {
  const totals = totalsOf(entries);
  const half = (totals.get(root)?.weight ?? 0) / 2;
  // A wrapper such as <body class="has-sidebar"> holds most of the page.
  const inFurniture = inherited(
    (element) =>
      (FURNITURE_NAME.test(element.name) || FURNITURE_LABEL.test(labelOf(element))) &&
      (element.name === 'nav' || (totals.get(element)?.weight ?? 0) <= half),
  );
  const isMenu = (block: Element): boolean => {
    const { lines = 0, links = 0 } = totals.get(block) ?? {};
    if (isMarkedAsLyrics(block) && links < lines) return false;
    return lines < 2 && block.parent ? isMenu(block.parent) : links > lines / 2;
  };
  return entries.filter(
    ({ line, block }) => typeof line === 'string' || !(inFurniture(block) || (isLink(line) && isMenu(block))),
  );
}

/** An index of songs is links, with short captions in blocks of their own. */
function areCaptions(entries: readonly PageEntry[]): boolean {
  const lines = entries.filter(({ line }) => typeof line !== 'string');
  const verseLike = lines.filter(({ line, isBroken }) => isBroken || textOf(line).trim().split(/\s+/).length > 4);
  return verseLike.length < lines.length / 3;
}

const pathOf = (element?: Element): string =>
  element ? `${pathOf(element.parent)}>${element.name}.${element.attributes.class ?? ''}` : '';

/** A site's page is cut down to the block with most of the verse, and blocks like it. A writer's own is kept whole. */
export function mainContent(entries: readonly PageEntry[], root: Element): Layout {
  const content = withoutFurniture(entries, root);
  const lineCount = (list: readonly PageEntry[]): number => list.filter(({ line }) => typeof line !== 'string').length;
  const isSite =
    content.length < entries.length || findAll(root, ({ name }) => /^(?:script|pre)$/.test(name)).length > 0;
  if (!isSite) return content.map(({ line }) => line);

  const totals = totalsOf(content);
  const least = MAIN_SHARE * (totals.get(root)?.weight ?? 0);
  let main = root;
  for (const [element, { weight }] of totals)
    if (weight >= least && element.from >= main.from && element.to <= main.to) main = element;
  const isIndex = lineCount(content) < MAIN_SHARE * lineCount(entries) && areCaptions(content);
  if (isIndex && !inherited(isMarkedAsLyrics)(main)) return [];
  const path = pathOf(main);
  const inMain = inherited((element) => element.name === main.name && pathOf(element) === path);
  return content.map(({ line, block }) => (inMain(block) || line === '' ? line : VERSE_END));
}
