// From the posteriors of both directions to links.
import { type Rows, rowAt } from '../core/rows.js';
import { makeLink, sortedLinks, sourceOf, targetOf } from './links.js';
import { FORWARD, REVERSE } from './model.js';
import type { PairGrid } from './pair-grid.js';
import { HEURISTICS, mergeLinks } from './symmetrize.js';

export const SYMMETRIZATIONS = ['posterior', ...HEURISTICS] as const;
export type Symmetrization = (typeof SYMMETRIZATIONS)[number];

export interface Decoding {
  readonly symmetrize: Symmetrization;
  /** If the tokens are subwords: by side, pair and token, the position of the token's word. */
  readonly wordPositions?: readonly Rows[];
}

const THRESHOLD = 0.37;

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

/** Under this mean of the two posteriors, one direction alone never makes a link, but a little support will do. */
function probableLinks({ n, m, values: [forward, reverse] }: PairGrid): number[] {
  const links: number[] = [];
  for (let i = 1; i <= n; i++) {
    for (let j = 1, cell = i * (m + 1) + 1; j <= m; j++, cell++) {
      if (((Math.sqrt(forward[cell]) + Math.sqrt(reverse[cell])) / 2) ** 2 > THRESHOLD)
        links.push(makeLink(i - 1, j - 1));
    }
  }
  return links;
}

/** Two words are linked if any of their subwords are. */
export function chooseLinks(grid: PairGrid, { symmetrize, wordPositions }: Decoding): number[] {
  const ofWords = (links: number[]): number[] => {
    if (!wordPositions) return links;
    const [sources, targets] = wordPositions.map((side) => rowAt(side, grid.pair));
    return sortedLinks(links.map((link) => makeLink(sources[sourceOf(link)], targets[targetOf(link)])));
  };
  if (symmetrize === 'posterior') return ofWords(probableLinks(grid));
  return mergeLinks(ofWords(likeliestLinks(grid, FORWARD)), ofWords(likeliestLinks(grid, REVERSE)), symmetrize);
}
