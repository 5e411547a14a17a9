import { makeLink, sortedLinks, sourceOf, targetOf } from './links.js';

export const HEURISTICS = [
  'forward',
  'reverse',
  'intersect',
  'union',
  'grow-diag-final',
  'grow-diag-final-and',
] as const;
export type Heuristic = (typeof HEURISTICS)[number];

const NEIGHBOURS = [-1, 0, 1].flatMap((source) => [-1, 0, 1].map((target) => makeLink(source, 0) + target));

/** Merges the links of the two directions (Koehn, Och and Marcu, 2003). */
export function mergeLinks(forward: readonly number[], reverse: readonly number[], heuristic: Heuristic): number[] {
  if (heuristic === 'forward') return sortedLinks(forward);
  if (heuristic === 'reverse') return sortedLinks(reverse);
  if (heuristic === 'union') return sortedLinks([...forward, ...reverse]);
  const inReverse = new Set(reverse);
  const links = new Set(forward.filter((link) => inReverse.has(link)));
  if (heuristic === 'intersect') return sortedLinks(links);

  const [sourceLinked, targetLinked]: boolean[][] = [[], []];
  const add = (link: number): void => {
    links.add(link);
    sourceLinked[sourceOf(link)] = targetLinked[targetOf(link)] = true;
  };
  const freeEnds = (link: number): number =>
    Number(!sourceLinked[sourceOf(link)]) + Number(!targetLinked[targetOf(link)]);
  links.forEach(add);
  const candidates = sortedLinks([...forward, ...reverse].filter((link) => !links.has(link)));
  for (let size = -1; size < links.size; ) {
    size = links.size;
    for (const link of candidates)
      if (freeEnds(link) > 0 && NEIGHBOURS.some((step) => links.has(link + step))) add(link);
  }
  const needed = heuristic === 'grow-diag-final' ? 1 : 2;
  for (const side of [forward, reverse]) for (const link of sortedLinks(side)) if (freeEnds(link) >= needed) add(link);
  return sortedLinks(links);
}
