// The cells that a beam keeps of a pair's chart, and all the ways to build each from two smaller ones.
import { IntList } from '../core/arrays.js';
import { CellIndex, NO_CELL } from './cell-index.js';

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
  private readonly index = new CellIndex();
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
    const { index } = this;
    this.reset(n, m);
    for (let u = m - 1; u >= 0; u--) {
      for (let v = u + 1; v <= Math.min(m, u + beam.longestGap); v++) index.add(0, 0, u, v, this.derive(0, 0, u, v));
    }
    for (let length = 1; length <= n; length++) {
      for (let s = 0, t = length; t <= n; s++, t++) {
        if (length <= beam.longestGap) {
          const cell = this.derive(s, t, 0, 0);
          for (let u = 0; u <= m; u++) index.add(s, t, u, u, cell);
        }
        beam.eachTargetSpan(s, t, (u, v) => index.add(s, t, u, v, this.derive(s, t, u, v)));
        if (this.edges.length > 2 * mostEdges) return false;
      }
    }
    this.root = index.find(0, n, 0, m);
    return true;
  }

  private reset(n: number, m: number): void {
    this.sourceLength = n;
    this.targetLength = m;
    this.index.reset(n, m);
    this.nodes.length = this.edges.length = this.nodeOfCell.length = 0;
    while (this.cellCount < (n + 1) * (m + 1)) this.nodeOfCell.push(-1);
  }

  private derive(s: number, t: number, u: number, v: number): number {
    const { edges, nodes, index } = this;
    const before = edges.length;
    index.listEdges(s, t, u, v, false, edges);
    const straightEnd = edges.length;
    index.listEdges(s, t, u, v, true, edges);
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
