import type { Beam } from './forest.js';

/** Moving a cell by a word costs this much, where a word's difference between its two lengths costs 1. */
const SHIFT_COST = 0.3;

/**
 * Keeps the cells that stray at most `width` from the diagonal. It looks at lengths alone, so all pairs of one shape
 * share a forest and are parsed side by side.
 */
export function diagonalBeam(n: number, m: number, width: number): Beam {
  // Positions are scaled to the shorter side, whose words each stand for several of the longer one.
  const [sourceStep, targetStep] = [Math.min(1, m / n), Math.min(1, n / m)];
  return {
    longestGap: Math.max(1, Math.floor(width)),
    eachTargetSpan(s, t, keep) {
      for (let u = m - 1; u >= 0; u--) {
        const startOffset = u * targetStep - s * sourceStep;
        if (Math.abs(startOffset) * SHIFT_COST > width) continue;
        for (let v = u + 1; v <= m; v++) {
          const endOffset = v * targetStep - t * sourceStep;
          const cost = Math.abs(endOffset - startOffset) + (SHIFT_COST * Math.abs(startOffset + endOffset)) / 2;
          if (cost <= width) keep(u, v);
        }
      }
    },
  };
}
