// From the posteriors of both directions to links.
import { K } from './knob.js';
import { makeLink } from './links.js';
import { FORWARD, REVERSE } from './model.js';
import type { PairGrid } from './pair-grid.js';
import { HEURISTICS, mergeLinks } from './symmetrize.js';

export const SYMMETRIZATIONS = ['posterior', ...HEURISTICS] as const;
export type Symmetrization = (typeof SYMMETRIZATIONS)[number];

const THRESHOLD = K('TH', 0.5);
const GM = K('GM', 0);

/** Each generated word takes its likeliest link, unless having none is likelier. */
function likeliestLinks(grid: PairGrid, direction: number): number[] {
  const { values, given, generated, givenStep, generatedStep } = grid.view(direction);
  const links: number[] = [];
  for (let j = 1; j <= generated; j++) {
    const first = j * generatedStep;
    let best = 0;
    for (let i = 1; i <= given; i++) if (values[first + i * givenStep] > values[first + best * givenStep]) best = i;
    if (best > 0) links.push(direction === FORWARD ? makeLink(best - 1, j - 1) : makeLink(j - 1, best - 1));
  }
  return links;
}

function probableLinks({ n, m, values: [forward, reverse] }: PairGrid): number[] {
  const links: number[] = [];
  for (let i = 1; i <= n; i++) {
    for (let j = 1, cell = i * (m + 1) + 1; j <= m; j++, cell++) {
      const p = ((1 - GM) * (forward[cell] + reverse[cell])) / 2 + GM * Math.sqrt(forward[cell] * reverse[cell]);
      if (p > THRESHOLD) links.push(makeLink(i - 1, j - 1));
    }
  }
  return links;
}

export const chooseLinks = (grid: PairGrid, method: Symmetrization): number[] =>
  method === 'posterior'
    ? probableLinks(grid)
    : mergeLinks(likeliestLinks(grid, FORWARD), likeliestLinks(grid, REVERSE), method);
