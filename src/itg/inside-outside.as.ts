// Inside-outside over a forest, for several pairs at once. A cell is two vectors, with one lane a pair.
const CELL: usize = 32;
const NODE: usize = 12;
const EDGE: usize = 8;

function childAt(edge: usize, which: usize): usize {
  return <usize>load<u32>(edge + 4 * which) * CELL;
}

/** Sets each line's scale so that the line's scaled weights sum to one. */
function balanceLines<T>(
  weights: usize,
  scales: usize,
  lines: usize,
  lineStep: usize,
  otherScales: usize,
  others: usize,
  otherStep: usize,
): void {
  for (let line: usize = 1; line <= lines; line++) {
    for (let half: usize = 0; half < CELL; half += 16) {
      let sum = v128.splat<T>(0);
      for (let other: usize = 0; other <= others; other++) {
        const weight = v128.load(weights + line * lineStep + other * otherStep + half);
        sum = v128.add<T>(sum, v128.mul<T>(weight, v128.load(otherScales + other * CELL + half)));
      }
      v128.store(scales + line * CELL + half, v128.div<T>(v128.splat<T>(1), sum));
    }
  }
}

/**
 * Scales each word's weights towards a sum of one, so that long pairs stay within range. Every derivation uses each
 * word once, so all change by the product of `scales`: those of the source, then those of the target.
 */
function balance<T>(weights: usize, scales: usize, n: usize, m: usize): void {
  const row = (m + 1) * CELL;
  const targetScales = scales + (n + 1) * CELL;
  for (let at = scales; at < targetScales + row; at += 16) v128.store(at, v128.splat<T>(1));
  // A target word's singleton tells how common it is, which makes a good first guess.
  for (let at = CELL; at < row; at += 16) {
    v128.store(targetScales + at, v128.div<T>(v128.splat<T>(1), v128.sqrt<T>(v128.load(weights + at))));
  }
  for (let round = 0; round < 3; round++) {
    balanceLines<T>(weights, scales, n, row, targetScales, m, CELL);
    balanceLines<T>(weights, targetScales, m, CELL, scales, n, row);
  }
  for (let i: usize = 0; i <= n; i++) {
    for (let at: usize = 0; at < row; at += 16) {
      const weight = v128.mul<T>(v128.load(weights + i * row + at), v128.load(scales + i * CELL + (at % CELL)));
      v128.store(weights + i * row + at, v128.mul<T>(weight, v128.load(targetScales + at)));
    }
  }
}

function plus<T>(a: v128, b: v128, best: bool): v128 {
  return best ? v128.pmax<T>(a, b) : v128.add<T>(a, b);
}

/** `inner` starts with the leaves' weights, and zero elsewhere. `straightPart` gets each node's straight share. */
function inside<T>(
  nodes: usize,
  nodeCount: usize,
  edges: usize,
  inner: usize,
  straightPart: usize,
  straight: T,
  inverted: T,
  best: bool,
): void {
  let edge = edges;
  for (let node = nodes; node < nodes + nodeCount * NODE; node += NODE) {
    const cell = childAt(node, 0);
    for (let kind: usize = 1; kind <= 2; kind++) {
      let low = v128.splat<T>(0);
      let high = low;
      for (const end = edges + 4 * <usize>load<u32>(node + 4 * kind); edge < end; edge += EDGE) {
        const first = inner + childAt(edge, 0);
        const second = inner + childAt(edge, 1);
        low = plus<T>(low, v128.mul<T>(v128.load(first), v128.load(second)), best);
        high = plus<T>(high, v128.mul<T>(v128.load(first, 16), v128.load(second, 16)), best);
      }
      const rule = v128.splat<T>(kind == 1 ? straight : inverted);
      low = v128.mul<T>(low, rule);
      high = v128.mul<T>(high, rule);
      if (kind == 1) {
        v128.store(straightPart + cell, low);
        v128.store(straightPart + cell, high, 16);
      }
      v128.store(inner + cell, plus<T>(v128.load(inner + cell), low, best));
      v128.store(inner + cell, plus<T>(v128.load(inner + cell, 16), high, best), 16);
    }
  }
}

function addProduct<T>(sum: usize, low: v128, high: v128, factor: usize): void {
  v128.store(sum, v128.add<T>(v128.load(sum), v128.mul<T>(low, v128.load(factor))));
  v128.store(sum, v128.add<T>(v128.load(sum, 16), v128.mul<T>(high, v128.load(factor, 16))), 16);
}

/** `outer` starts with the root's value, and zero elsewhere. Its cell 0, which no edge uses, gets the straight count. */
function outside<T>(
  nodes: usize,
  nodeCount: usize,
  edges: usize,
  inner: usize,
  straightPart: usize,
  straight: T,
  inverted: T,
  outer: usize,
): void {
  for (let node = nodes + (nodeCount - 1) * NODE; node >= nodes; node -= NODE) {
    const cell = childAt(node, 0);
    const outerLow = v128.load(outer + cell);
    const outerHigh = v128.load(outer + cell, 16);
    addProduct<T>(outer, outerLow, outerHigh, straightPart + cell);
    let edge = node == nodes ? edges : edges + 4 * <usize>load<u32>(node - 4);
    for (let kind: usize = 1; kind <= 2; kind++) {
      const rule = v128.splat<T>(kind == 1 ? straight : inverted);
      const low = v128.mul<T>(outerLow, rule);
      const high = v128.mul<T>(outerHigh, rule);
      for (const end = edges + 4 * <usize>load<u32>(node + 4 * kind); edge < end; edge += EDGE) {
        const first = childAt(edge, 0);
        const second = childAt(edge, 1);
        addProduct<T>(outer + first, low, high, inner + second);
        addProduct<T>(outer + second, low, high, inner + first);
      }
    }
  }
}

export function scaleLeaves(double: bool, weights: usize, scales: usize, n: usize, m: usize): void {
  if (double) balance<f64>(weights, scales, n, m);
  else balance<f32>(weights, scales, n, m);
}

export function insidePass(
  double: bool,
  nodes: usize,
  nodeCount: usize,
  edges: usize,
  inner: usize,
  part: usize,
  straight: f64,
  inverted: f64,
  best: bool,
): void {
  if (double && best) inside<f64>(nodes, nodeCount, edges, inner, part, straight, inverted, true);
  else if (double) inside<f64>(nodes, nodeCount, edges, inner, part, straight, inverted, false);
  else if (best) inside<f32>(nodes, nodeCount, edges, inner, part, <f32>straight, <f32>inverted, true);
  else inside<f32>(nodes, nodeCount, edges, inner, part, <f32>straight, <f32>inverted, false);
}

export function outsidePass(
  double: bool,
  nodes: usize,
  nodeCount: usize,
  edges: usize,
  inner: usize,
  part: usize,
  straight: f64,
  inverted: f64,
  outer: usize,
): void {
  if (double) outside<f64>(nodes, nodeCount, edges, inner, part, straight, inverted, outer);
  else outside<f32>(nodes, nodeCount, edges, inner, part, <f32>straight, <f32>inverted, outer);
}
