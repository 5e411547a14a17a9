import { eachLine, type Layout, LineBuilder, VERSE_END } from '../layout.js';
import { isMarkedAsLyrics, type PageEntry } from './html-blocks.js';
import { mainContent } from './html-content.js';
import { type Element, findAll, innerText, isElement, type Leaf, parseTree } from './tree.js';

const names = (list: string): Set<string> => new Set(list.split(' '));

const BLOCKS = names(
  'address article aside blockquote body center dd details dialog div dl dt fieldset figure footer form header hgroup html li main menu nav ol p pre section table tbody td tfoot thead tr ul',
);
const HEADINGS = names('h1 h2 h3 h4 h5 h6 hr caption figcaption legend summary th');
const UNSEEN_BLOCKS = names('head title');
/** Kept whole, and never read. */
const OPAQUE = names(
  'script style noscript template svg math iframe object canvas audio video button select textarea label rt rp',
);

const isHidden = ({ attributes }: Element): boolean =>
  attributes.hidden !== undefined ||
  attributes['data-exclude-from-selection'] === 'true' ||
  /display:\s*none/.test(attributes.style ?? '');

const isNoteMark = ({ name, children }: Element): boolean =>
  name === 'sup' && children.every((child) => isElement(child) || !/\p{L}/u.test(child.text));

/** Several lines of lyrics with no tag between them must owe their breaks to a style sheet. */
const isBareVerse = (element: Element): boolean =>
  isMarkedAsLyrics(element) &&
  findAll(element, ({ name }) => name === 'br' || BLOCKS.has(name)).length === 0 &&
  innerText(element).trim().split('\n').length > 3;

const keepsLineEnds = (element: Element): boolean =>
  element.name === 'pre' || /white-space:\s*pre/.test(element.attributes.style ?? '') || isBareVerse(element);

/** The lyric lines of a page, without its navigation. */
export function htmlLayout(source: string, fileName: string): Layout {
  const root = parseTree(source, fileName, false);
  const builder = new LineBuilder(source, fileName);
  const entries: PageEntry[] = [];
  const lineBreak = /<br ?\/>/i.exec(source)?.[0] ?? '<br>';
  // Some archives serve bare text as a page.
  let isPre = !/<(?:br|p|div|pre|li|td)\b/i.test(source);
  let [block, isAfterBreak] = [root, false];

  const endLine = (isBreak: boolean): void => {
    const line = builder.endLine(isPre ? '\n' : lineBreak);
    if (line || isBreak) entries.push({ line: line ?? '', block, isBroken: isBreak || isAfterBreak });
    isAfterBreak = isBreak;
  };

  const addText = ({ text, from, to }: Leaf): void => {
    // A character reference is a leaf of its own, so longer text stands in the file as it is.
    if (!isPre || !text.includes('\n')) builder.text(text, from, to);
    else if (text === '\n') endLine(true);
    else {
      eachLine(text, (part, at, number) => {
        if (number > 1) endLine(true);
        builder.text(part, from + at, from + at + part.length);
      });
    }
  };

  const addBlock = (element: Element): void => {
    const before = entries.length;
    endLine(false);
    if (element.name === 'p' && entries.length > before) entries.push({ line: '', block, isBroken: false });
    const [outerBlock, wasPre] = [block, isPre];
    [block, isPre] = [element, isPre || keepsLineEnds(element)];
    addChildren(element);
    endLine(false);
    entries.push({ line: '', block, isBroken: false });
    [block, isPre] = [outerBlock, wasPre];
  };

  const addElement = (element: Element): void => {
    const { name, from, innerFrom, innerTo, to } = element;
    if (name === 'br') endLine(true);
    else if (HEADINGS.has(name) || UNSEEN_BLOCKS.has(name)) {
      endLine(false);
      entries.push({ line: VERSE_END, block, isBroken: false });
    } else if (BLOCKS.has(name)) isHidden(element) ? endLine(false) : addBlock(element);
    else if (OPAQUE.has(name) || isHidden(element) || isNoteMark(element) || innerFrom === to)
      builder.isolated(from, to);
    else {
      builder.openTag(name, from, innerFrom, `</${name}>`, name === 'a' ? name : source.slice(from, innerFrom));
      addChildren(element);
      builder.closeTag(name, innerTo, to);
    }
  };

  const addChildren = ({ children }: Element): void => {
    for (const child of children) isElement(child) ? addElement(child) : addText(child);
  };

  addBlock(root);
  return mainContent(entries, root);
}
