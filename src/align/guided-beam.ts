import type { Beam } from '../itg/forest.js';

/** The most target spans for one source span, for each unit of width. */
const SPANS_PER_WIDTH = 16;
/** How far the staircase extends to either side of the best cuts. */
const STAIR_MARGIN = 8;
/** Among cells that break equally few links, those with sides of like length come first. */
const MISMATCH_COST = 0.01;

/** For each source position, the target position where a cut breaks the fewest links. It never goes back. */
function bestCuts(n: number, m: number, sums: Float64Array): Int32Array {
  const cuts = new Int32Array(n + 1).fill(1);
  for (let i = 1; i < n; i++) {
    const cost = (j: number): number => sums[n * (m + 1) + j] - 2 * sums[i * (m + 1) + j];
    cuts[i] = cuts[i - 1];
    for (let j = cuts[i] + 1; j <= m; j++) if (cost(j) < cost(cuts[i])) cuts[i] = j;
  }
  cuts[n] = m;
  return cuts;
}

/**
 * Keeps the cells whose borders cut at most `width` of a cheaper model's links, whose weights `links` has as a grid.
 * It also keeps a staircase of cells that start both sides, so some derivation always reaches the root.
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
  const stairs = bestCuts(n, m, sums);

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
      for (let v = 1; s === 0 && v <= m; v++) {
        const isStair = v >= stairs[t - 1] - STAIR_MARGIN && v <= stairs[t] + STAIR_MARGIN;
        if (isStair || all + gains[v] <= width) keep(0, v);
      }
    },
  };
}
