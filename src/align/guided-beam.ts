import type { Beam } from '../itg/forest.js';

/** The most target spans for one source span, for each unit of width. */
const SPANS_PER_WIDTH = 16;
/** Among cells that break equally few links, those with sides of like length come first. */
const MISMATCH_COST = 0.01;

/**
 * Keeps the cells whose borders cut at most `width` of a cheaper model's links, whose weights `links` has as a grid.
 * Cells that start both sides are all kept, so some derivation always reaches the root.
 */
export function guidedBeam(n: number, m: number, links: Float32Array, width: number): Beam {
  const row = m + 1;
  // The weight of the links among the first i source words and the first j target words.
  const sums = new Float64Array((n + 1) * row);
  for (let i = 1; i <= n; i++) {
    for (let j = 1, cell = i * row + 1, line = 0; j <= m; j++, cell++) {
      line += links[cell];
      sums[cell] = sums[cell - row] + line;
    }
  }
  const [gains, leastAfter] = [new Float64Array(row), new Float64Array(row + 1).fill(Infinity)];
  const [starts, ends, costs] = [new Int32Array(row * row), new Int32Array(row * row), new Float64Array(row * row)];
  const most = Math.ceil(SPANS_PER_WIDTH * width);

  return {
    longestGap: 1,
    eachTargetSpan(s, t, keep) {
      // The cell from u to v cuts `all + gains[v] - gains[u]`.
      const all = sums[t * row + m] - sums[s * row + m];
      for (let j = m; j >= 0; j--) {
        gains[j] = sums[n * row + j] - 2 * (sums[t * row + j] - sums[s * row + j]);
        leastAfter[j] = Math.min(gains[j], leastAfter[j + 1]);
      }
      let count = 0;
      for (let u = m - 1; u >= (s === 0 ? 1 : 0); u--) {
        const allowed = width - all + gains[u];
        for (let v = u + 1; v <= m && leastAfter[v] <= allowed; v++) {
          if (gains[v] > allowed) continue;
          starts[count] = u;
          ends[count] = v;
          costs[count++] = gains[v] - gains[u] + MISMATCH_COST * Math.abs(v - u - t + s);
        }
      }
      const limit = count > most ? costs.slice(0, count).sort()[most] : Infinity;
      for (let at = 0; at < count; at++) if (costs[at] < limit) keep(starts[at], ends[at]);
      if (s === 0) for (let v = 1; v <= m; v++) keep(0, v);
    },
  };
}
