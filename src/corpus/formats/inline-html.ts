// HTML tags and character references where they stand loose in another format.
import type { LineBuilder } from '../layout.js';
import { innerText, parseTree } from './tree.js';

const VOID = /^(?:br|hr|img|wbr|input|source|area|embed)$/;

export function addLooseTag(builder: LineBuilder, tag: string, from: number): void {
  const [, slash, written] = /^<(\/?)([a-z][a-z\d]*)/i.exec(tag) ?? [];
  const [name, to] = [written?.toLowerCase(), from + tag.length];
  if (!name || VOID.test(name) || tag.endsWith('/>')) builder.isolated(from, to);
  else if (slash) builder.closeTag(name, from, to);
  else builder.openTag(name, from, to, `</${written}>`, name === 'a' ? name : tag);
}

export function decodeReferences(text: string): string {
  return text.includes('&')
    ? text.replace(/&#?\w{1,32};/g, (reference) => innerText(parseTree(reference, '', false)))
    : text;
}

/** Text that was cut from a page, with its character references and line breaks as plain characters. */
export const unscraped = (text: string): string => decodeReferences(text).replace(/<br ?\/?>\r?\n?/gi, '\n');
