// Plain, slow statements of the bracketing grammar. Positions count from 1 in `leaf`, and 0 is the empty side.
export interface Grammar {
  straight: number;
  inverted: number;
  leaf: (i: number, j: number) => number;
}

export interface Derivation {
  probability: number;
  straights: number;
  leaves: [number, number][];
}

type Cell = [s: number, t: number, u: number, v: number];

const size = ([s, t, u, v]: Cell) => t - s + v - u;

const leafOf = ([s, t, u, v]: Cell): [number, number] | undefined =>
  t - s <= 1 && v - u <= 1 ? [t > s ? t : 0, v > u ? v : 0] : undefined;

function splitsOf([s, t, u, v]: Cell) {
  const splits: { kind: 'straight' | 'inverted'; left: Cell; right: Cell }[] = [];
  for (let i = s; i <= t; i++) {
    for (let j = u; j <= v; j++) {
      splits.push({ kind: 'straight', left: [s, i, u, j], right: [i, t, j, v] });
      splits.push({ kind: 'inverted', left: [s, i, j, v], right: [i, t, u, j] });
    }
  }
  return splits.filter(({ left, right }) => size(left) > 0 && size(right) > 0);
}

export function allDerivations(grammar: Grammar, cell: Cell): Derivation[] {
  const leaf = leafOf(cell);
  const joined = splitsOf(cell).flatMap(({ kind, left, right }) => {
    const rights = allDerivations(grammar, right);
    return allDerivations(grammar, left).flatMap((a) =>
      rights.map((b) => ({
        probability: grammar[kind] * a.probability * b.probability,
        straights: a.straights + b.straights + Number(kind === 'straight'),
        leaves: [...a.leaves, ...b.leaves],
      })),
    );
  });
  return leaf ? [{ probability: grammar.leaf(...leaf), straights: 0, leaves: [leaf] }, ...joined] : joined;
}

/** The textbook inside recursion, over the cells that `keeps` allows. */
export function plainInside(grammar: Grammar, n: number, m: number, keeps = (_: Cell) => true) {
  const known = new Map<string, number>();
  const inside = (cell: Cell): number => {
    if (!keeps(cell)) return 0;
    let sum = known.get(cell.join());
    if (sum !== undefined) return sum;
    const leaf = leafOf(cell);
    sum = leaf ? grammar.leaf(...leaf) : 0;
    for (const { kind, left, right } of splitsOf(cell)) sum += grammar[kind] * inside(left) * inside(right);
    known.set(cell.join(), sum);
    return sum;
  };
  return inside([0, n, 0, m]);
}
