import { FreestyleError } from '../../core/errors.js';
import type { Draft } from '../clean-song.js';
import { VERSE_END } from '../layout.js';
import { type Element, findAll, innerText, isElement, parseTree, type TreeNode } from './tree.js';

const NOT_VERSE = /^(?:teiHeader|front|back|note|head|speaker|stage|label|del|rdg|fw|figure|trailer|byline|epigraph)$/;
/** Within <choice>, these have a corrected twin. */
const UNCORRECTED = /^(?:sic|orig|abbr)$/;

const localName = ({ name }: Element): string => name.slice(name.indexOf(':') + 1);

const named = (parent: Element, name: string): Element[] => findAll(parent, (element) => localName(element) === name);

/** The text of a line or paragraph, with `lineBreak` for each <lb/>. */
function reading(node: TreeNode, lineBreak: string): string {
  if (!isElement(node)) return node.text.replace(/\s+/g, ' ');
  const name = localName(node);
  if (name === 'lb') return node.attributes.break === 'no' ? '' : lineBreak;
  if (name === 'caesura' || name === 'space') return ' ';
  if (NOT_VERSE.test(name) || (UNCORRECTED.test(name) && node.parent && localName(node.parent) === 'choice')) return '';
  const children = name === 'choice' ? node.children.filter(isElement) : node.children;
  return children.map((child) => reading(child, lineBreak)).join('');
}

/** Each poem of a TEI file. Its <l> elements are the lines, or failing those, paragraphs with <lb/>. */
export function teiDrafts(source: string, fileName: string): Draft[] {
  const root = parseTree(source, fileName, true);
  const hasLines = named(root, 'l').length > 0;
  if (!hasLines && named(root, 'lb').length === 0) {
    throw new FreestyleError('input', `${fileName} is XML without TEI verse lines. Put each line in an <l> element.`);
  }
  const [artist, title] = ['author', 'title'].map((name) =>
    named(root, 'titleStmt')
      .flatMap((statement) => named(statement, name).map((element) => innerText(element).trim()))
      .at(0),
  );
  const poems: string[][] = [[]];
  const visit = (element: Element): void => {
    const [name, lines] = [localName(element), poems[poems.length - 1]];
    const { type = '', part = '' } = element.attributes;
    if (name === 'l') {
      lines.push((/^[MF]$/.test(part) ? `${lines.pop() ?? ''} ` : '') + reading(element, ' '));
    } else if (!hasLines && (name === 'p' || name === 'ab')) {
      for (const line of reading(element, '\n').split('\n')) if (line.trim()) lines.push(line);
      lines.push(VERSE_END);
    } else if (!NOT_VERSE.test(name)) {
      const isStanza = name === 'lg' || name === 'sp' || /^(?:stanza|verse|chorus|refrain)$/.test(type);
      if (!isStanza && /^(?:div\d?|text)$/.test(name)) poems.push([]);
      if (isStanza) lines.push(VERSE_END);
      for (const child of element.children) if (isElement(child)) visit(child);
      if (isStanza) poems[poems.length - 1].push(VERSE_END);
    }
  };
  visit(root);
  const found = poems.filter((lines) => lines.length > 0);
  return found.map((lines, at) =>
    found.length === 1
      ? { source: fileName, artist, title, lines }
      : { source: `${fileName}, poem ${at + 1}`, artist, lines },
  );
}
