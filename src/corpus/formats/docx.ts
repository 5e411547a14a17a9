import { type Layout, LineBuilder, type MarkedLine, type Tag, VERSE_END } from '../layout.js';
import type { DocxPackage } from './docx-package.js';
import { childNamed, type Element, findAll, innerText, isElement, parseTree } from './tree.js';

/** The properties of a run, in the order that the schema demands. */
const PROPERTIES = `rStyle rFonts b bCs i iCs caps smallCaps strike dstrike outline shadow emboss imprint noProof
  snapToGrid vanish webHidden color spacing w kern position sz szCs highlight u effect bdr shd fitText vertAlign rtl cs
  em lang eastAsianLayout specVanish oMath`
  .split(/\s+/)
  .map((name) => `w:${name}`);

const WRAPPER = /^w:(?:hyperlink|ins|moveTo|smartTag|fldSimple|dir|bdo)$/;
const CHARACTERS = new Map([
  ['w:tab', '\t'],
  ['w:noBreakHyphen', '-'],
  ['w:softHyphen', '\u00ad'],
]);
const LINE_BREAK = '<w:r><w:br/></w:r>';
const FIELD = 'field';

/** A run's properties, such as bold, are tags that have no end: `open` is the property's element. */
export const isProperty = (tag: Tag): boolean => tag.close === '';

const settingOf = (parent: Element | undefined, name: string): string | undefined =>
  childNamed(parent, name)?.attributes['w:val'];

export function docxLayout({ xml, headingStyles }: DocxPackage, fileName: string): Layout {
  const builder = new LineBuilder(xml, fileName);
  const layout: Layout[number][] = [];
  const properties = new Map<string, Tag>();
  const written = ({ from, to }: Element): string => xml.slice(from, to);
  /** Where the instructions of a field, such as a link's address, began. */
  let fieldFrom = -1;

  const propertyOf = (element: Element): Tag => {
    const [open, rank] = [written(element), PROPERTIES.indexOf(element.name)];
    const order = xml.length + (rank < 0 ? PROPERTIES.length : rank);
    const tag = properties.get(open) ?? { open, close: '', kind: element.name, order };
    properties.set(open, tag);
    return tag;
  };

  const addFieldMark = (type: string | undefined, { from, to }: Element): void => {
    if (type === 'begin') {
      if (fieldFrom < 0) fieldFrom = from;
      return;
    }
    const end = '<w:r><w:fldChar w:fldCharType="end"/></w:r>';
    if (fieldFrom < 0) builder.closeTag(FIELD, from, to);
    else if (type === 'separate') builder.openTag(FIELD, fieldFrom, to, end, 'w:hyperlink');
    else builder.isolated(fieldFrom, to);
    fieldFrom = -1;
  };

  const addRun = (run: Element): void => {
    const format = childNamed(run, 'w:rPr');
    const content = run.children.find((child): child is Element => isElement(child) && child !== format);
    const name = content?.name ?? '';
    const text = content && name === 'w:t' ? innerText(content) : CHARACTERS.get(name);
    const isHidden = childNamed(format, 'w:vanish') && !/^(?:0|false)$/.test(settingOf(format, 'w:vanish') ?? '');
    if (name === 'w:fldChar') addFieldMark(content?.attributes['w:fldCharType'], run);
    else if (fieldFrom >= 0) return;
    else if (name === 'w:br' || name === 'w:cr') layout.push(builder.endLine(LINE_BREAK) ?? '');
    else if (!text || isHidden) builder.isolated(run.from, run.to);
    else {
      const own = format?.children.filter(isElement).filter((child) => child.name !== 'w:rPrChange') ?? [];
      builder.text(text, run.from, run.to, { ownTags: own.map(propertyOf) });
    }
  };

  const addInline = (element: Element): void => {
    const { name, from, to } = element;
    const inner = name === 'w:sdt' ? childNamed(element, 'w:sdtContent') : WRAPPER.test(name) ? element : undefined;
    if (name === 'w:r') addRun(element);
    else if (fieldFrom >= 0 || name === 'w:pPr') return;
    else if (!inner || inner.innerTo === inner.to) builder.isolated(from, to);
    else {
      builder.openTag(name, from, inner.innerFrom, xml.slice(inner.innerTo, to));
      inner.children.filter(isElement).forEach(addInline);
      builder.closeTag(name, inner.innerTo, to);
    }
  };

  const addParagraph = (paragraph: Element): void => {
    const format = childNamed(paragraph, 'w:pPr');
    const style = settingOf(format, 'w:pStyle') ?? '';
    if (
      headingStyles.has(style) ||
      /^(?:Heading|Title|Subtitle)/.test(style) ||
      Number(settingOf(format, 'w:outlineLvl')) < 9
    ) {
      return void layout.push(VERSE_END);
    }
    const linesBefore = layout.length;
    paragraph.children.filter(isElement).forEach(addInline);
    fieldFrom = -1;
    const line = builder.endLine(LINE_BREAK);
    const copy = format ? written(format) : '';
    // Where each line is a paragraph, one more line is one more paragraph.
    const standsAlone = (last: MarkedLine): boolean =>
      layout.length === linesBefore && last.openAfter.length === 0 && !/<w:(?:sectPr|numPr|pageBreakBefore)/.test(copy);
    if (line) layout.push(standsAlone(line) ? { ...line, lineBreak: `</w:p><w:p>${copy}` } : line);
    layout.push('');
    builder.dropOpenTags();
  };

  findAll(parseTree(xml, fileName, true), ({ name }) => name === 'w:p').forEach(addParagraph);
  return layout;
}
