// Finds the lyrics among the menus, adverts and comments of a web page.
import { type Layout, VERSE_END } from '../layout.js';
import {
  CAPTION_WORDS,
  isLyricsBox,
  isMarkedAsLyrics,
  isMenuItem,
  labelOf,
  MAIN_SHARE,
  mainBlocks,
  type PageEntry,
  totalsOf,
  wordCount,
} from './html-blocks.js';
import { type Element, findAll } from './tree.js';

const FURNITURE_NAME = /^(?:nav|header|footer|aside|menu|dialog|address)$/;
const FURNITURE_LABEL =
  /(?<![a-z])(?:nav|navbar|navigation|menu|header|footer|footnotes?|contentinfo|sidebar|comments?|ads?|advert\w*|banner|cookies?|breadcrumbs?|share|social|related|copyright)(?![a-z])/i;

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
  const isMenuCaption = (block: Element): boolean => {
    const { lines = 0, links = 0 } = totals.get(block) ?? {};
    return links > 1 && lines - links === 1 && !isMarkedAsLyrics(block);
  };
  return entries.filter(
    ({ line, block }) =>
      typeof line === 'string' ||
      !(inFurniture(block) || isMenuCaption(block) || (isMenuItem(line, block) && isMenu(block))),
  );
}

/** An index of songs is links, with short captions in blocks of their own. */
function areCaptions(entries: readonly PageEntry[]): boolean {
  const lines = entries.filter(({ line }) => typeof line !== 'string');
  const verseLike = lines.filter(({ line, isBroken }) => isBroken || wordCount(line) > CAPTION_WORDS);
  return verseLike.length < lines.length / 3;
}

/** A site's page is cut down to the block with most of the verse, and blocks like it. A writer's own is kept whole. */
export function mainContent(entries: readonly PageEntry[], root: Element): Layout {
  const content = withoutFurniture(entries, root);
  const lineCount = (list: readonly PageEntry[]): number => list.filter(({ line }) => typeof line !== 'string').length;
  const isSite =
    content.length < entries.length || findAll(root, ({ name }) => /^(?:script|pre)$/.test(name)).length > 0;
  if (!isSite) {
    const inBox = inherited(isLyricsBox);
    const boxed = content.filter(({ block }) => inBox(block));
    const isMostlyBoxed = lineCount(boxed) >= MAIN_SHARE * lineCount(content);
    return content.map(({ line, block }) => (!isMostlyBoxed || inBox(block) || line === '' ? line : VERSE_END));
  }

  const main = mainBlocks(content, root);
  const isIndex = lineCount(content) < MAIN_SHARE * lineCount(entries) && areCaptions(content);
  if (isIndex && ![...main].some(inherited(isMarkedAsLyrics))) return [];
  const inMain = inherited((element) => main.has(element));
  return content.map(({ line, block }) => (inMain(block) || line === '' ? line : VERSE_END));
}
