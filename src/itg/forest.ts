// The cells that a beam keeps of a pair's chart, and all the ways to build each from two smaller ones.
import { IntList } from '../core/arrays.js';

export interface Beam {
  /** The most words in a cell that is empty on one side. */
  readonly longestGap: number;
  /**
   * Calls `keep` with each non-empty target span that may go with a source span: by descending start, and within
   * one start by ascending end.
   */
  eachTargetSpan(start: number, end: number, keep: (targetStart: number, targetEnd: number) => void): void;
}

/** The fields of a node: its cell, and where its straight and then its inverted edges end in `edges`. */
export const NODE_FIELDS = 3;
export const NO_CELL = -1;
const NO_ITEM = -1;

/**
 * The first cells are the leaves, numbered as in a pair's grid. A cell that is empty on one side is the same
 * wherever the empty span lies, so it is kept once.
 */
export class Forest {
  /** The cells that have edges, children first. */
  readonly nodes = new IntList();
  /** The two children of each edge, in target order. */
  readonly edges = new IntList();
  sourceLength = 0;
  targetLength = 0;
  root = NO_CELL;
  /** For each source span and target start, a chain of items: target end, cell, next item. */
  private heads = new Int32Array(0);
  private readonly items = new IntList();
  private readonly nodeOfCell = new IntList();

  get cellCount(): number {
    return this.nodeOfCell.length;
  }

  /** The cell's node, or -1 if it has no edges. */
  nodeOf(cell: number): number {
    return this.nodeOfCell.values[cell];
  }

  /** Gives up, returning false, past `mostEdges`. If the beam loses the whole pair, `root` is `NO_CELL`. */
  build(n: number, m: number, beam: Beam, mostEdges: number): boolean {
    this.reset(n, m);
    for (let u = m - 1; u >= 0; u--) {
      for (let v = u + 1; v <= Math.min(m, u + beam.longestGap); v++) this.list(0, u, v, this.derive(0, 0, u, v));
    }
    for (let length = 1; length <= n; length++) {
      for (let s = 0, t = length; t <= n; s++, t++) {
        const span = this.span(s, t);
        if (length <= beam.longestGap) {
          const cell = this.derive(s, t, 0, 0);
          for (let u = 0; u <= m; u++) this.list(span, u, u, cell);
        }
        beam.eachTargetSpan(s, t, (u, v) => this.list(span, u, v, this.derive(s, t, u, v)));
        if (this.edges.length > 2 * mostEdges) return false;
      }
    }
    this.root = this.find(this.span(0, n), 0, m);
    return true;
  }

  private reset(n: number, m: number): void {
    this.sourceLength = n;
    this.targetLength = m;
    this.nodes.length = this.edges.length = this.items.length = this.nodeOfCell.length = 0;
    while (this.cellCount < (n + 1) * (m + 1)) this.nodeOfCell.push(-1);
    const size = (n + 1) * (n + 1) * (m + 1);
    if (this.heads.length < size) this.heads = new Int32Array(size);
    this.heads.fill(NO_ITEM, 0, size);
  }

  /** Where the span's chains start in `heads`. */
  private span(s: number, t: number): number {
    return s === t ? 0 : (s * (this.sourceLength + 1) + t) * (this.targetLength + 1);
  }

  private list(span: number, u: number, v: number, cell: number): void {
    if (cell === NO_CELL) return;
    const { items, heads } = this;
    const item = items.length;
    items.push(v);
    items.push(cell);
    items.push(heads[span + u]);
    heads[span + u] = item;
  }

  /** A chain runs by descending end. */
  private find(span: number, u: number, v: number): number {
    const items = this.items.values;
    let item = this.heads[span + u];
    while (item !== NO_ITEM && items[item] > v) item = items[item + 2];
    return item !== NO_ITEM && items[item] === v ? items[item + 1] : NO_CELL;
  }

  /** Adds an edge for each way to share out the target span between two source spans, in this order. */
  private join(first: number, second: number, u: number, v: number): void {
    const items = this.items.values;
    for (let item = this.heads[first + u]; item !== NO_ITEM; item = items[item + 2]) {
      const other = items[item] <= v ? this.find(second, items[item], v) : NO_CELL;
      if (other === NO_CELL) continue;
      this.edges.push(items[item + 1]);
      this.edges.push(other);
    }
  }

  private derive(s: number, t: number, u: number, v: number): number {
    const { edges, nodes } = this;
    const before = edges.length;
    for (let split = s; split <= t; split++) this.join(this.span(s, split), this.span(split, t), u, v);
    const straightEnd = edges.length;
    for (let split = s; split <= t; split++) this.join(this.span(split, t), this.span(s, split), u, v);
    const isLeaf = t - s <= 1 && v - u <= 1;
    const leaf = isLeaf ? (t > s ? t : 0) * (this.targetLength + 1) + (v > u ? v : 0) : NO_CELL;
    if (edges.length === before) return leaf;
    const cell = isLeaf ? leaf : this.cellCount;
    if (!isLeaf) this.nodeOfCell.push(-1);
    this.nodeOfCell.values[cell] = nodes.length / NODE_FIELDS;
    nodes.push(cell);
    nodes.push(straightEnd);
    nodes.push(edges.length);
    return cell;
  }
}
