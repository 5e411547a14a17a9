// HTML and XML as a tree in which every node knows its place in the file.
import { Parser } from 'htmlparser2';
import { checkNesting } from '../limits.js';

/** Text, or with an empty `text`, a comment or the like. */
export interface Leaf {
  readonly text: string;
  readonly from: number;
  readonly to: number;
}

export interface Element {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: TreeNode[];
  readonly parent?: Element;
  /** The start tag runs from `from` to `innerFrom`, and the end tag, if it is written, from `innerTo` to `to`. */
  readonly from: number;
  readonly innerFrom: number;
  innerTo: number;
  to: number;
}

export type TreeNode = Element | Leaf;

export const isElement = (node: TreeNode): node is Element => 'name' in node;

export const childNamed = (parent: Element | undefined, name: string): Element | undefined =>
  parent?.children.find((child): child is Element => isElement(child) && child.name === name);

export const innerText = (node: TreeNode): string =>
  isElement(node) ? node.children.map(innerText).join('') : node.text;

/** The outermost elements below `parent` that pass the test. */
export const findAll = (parent: Element, test: (element: Element) => boolean): Element[] =>
  parent.children.filter(isElement).flatMap((child) => (test(child) ? [child] : findAll(child, test)));

export function parseTree(source: string, fileName: string, xmlMode: boolean): Element {
  const { length } = source;
  const root: Element = { name: '', attributes: {}, children: [], from: 0, innerFrom: 0, innerTo: length, to: length };
  let [current, depth, reached] = [root, 0, 0];
  /** The stretch that the parser has just read. Tags that it only infers have none. */
  const take = (isImplied = false): [number, number] => {
    const from = isImplied ? reached : Math.max(reached, parser.startIndex);
    if (!isImplied) reached = Math.max(from, Math.min(parser.endIndex + 1, length));
    return [from, reached];
  };
  const addLeaf = (text: string): void => {
    const [from, to] = take();
    current.children.push({ text, from, to });
  };
  const parser: Parser = new Parser(
    {
      onopentag: (name, attributes, isImplied) => {
        checkNesting(++depth, fileName);
        const [from, to] = take(isImplied && name !== 'br');
        const element = { name, attributes, children: [], parent: current, from, innerFrom: to, innerTo: to, to };
        current.children.push(element);
        current = element;
      },
      onclosetag: (_, isImplied) => {
        if (!current.parent) return;
        [current.innerTo, current.to] = take(isImplied);
        current = current.parent;
        depth--;
      },
      ontext: addLeaf,
      oncomment: () => addLeaf(''),
      onprocessinginstruction: () => addLeaf(''),
    },
    { xmlMode, recognizeSelfClosing: true },
  );
  parser.end(source);
  return root;
}
