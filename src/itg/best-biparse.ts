import type { Chart, Orientations } from './chart.js';
import { NODE_FIELDS } from './forest.js';

/** A leaf has positions from 0, and -1 for the empty side of a singleton. Children are in source order. */
export type Biparse =
  | { readonly source: number; readonly target: number }
  | { readonly inverted: boolean; readonly children: readonly [Biparse, Biparse] };

/** Reads a lane's best derivation, after an inside pass that kept the best. */
export function bestBiparse(chart: Chart, rules: Orientations, lane: number): Biparse {
  const { forest, lanes } = chart;
  const { inner, weights } = chart.tables;
  const [nodes, edges] = [forest.nodes.values, forest.edges.values];
  const width = forest.targetLength + 1;
  const leafCount = (forest.sourceLength + 1) * width;

  const descend = (cell: number): Biparse => {
    const node = forest.nodeOf(cell) * NODE_FIELDS;
    let bestScore = cell < leafCount ? weights[cell * lanes + lane] : -1;
    let best = -1;
    for (let edge = node > 0 ? nodes[node - 1] : 0, end = node < 0 ? 0 : nodes[node + 2]; edge < end; edge += 2) {
      const rule = edge < nodes[node + 1] ? rules.straight : rules.inverted;
      const score = rule * inner[edges[edge] * lanes + lane] * inner[edges[edge + 1] * lanes + lane];
      if (score <= bestScore) continue;
      bestScore = score;
      best = edge;
    }
    if (best < 0) return { source: Math.floor(cell / width) - 1, target: (cell % width) - 1 };
    const [first, second] = [descend(edges[best]), descend(edges[best + 1])];
    const inverted = best >= nodes[node + 1];
    return { inverted, children: inverted ? [second, first] : [first, second] };
  };
  return descend(forest.root);
}

export function eachLink(biparse: Biparse, visit: (source: number, target: number) => void): void {
  if ('children' in biparse) for (const child of biparse.children) eachLink(child, visit);
  else if (biparse.source >= 0 && biparse.target >= 0) visit(biparse.source, biparse.target);
}
