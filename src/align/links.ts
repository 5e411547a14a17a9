// A link is one integer, so that a pair's links are a row and sort by source and then target position.
const TARGET_BITS = 16;

/** Positions count from 0. */
export const makeLink = (source: number, target: number): number => (source << TARGET_BITS) | target;

export const sourceOf = (link: number): number => link >> TARGET_BITS;

export const targetOf = (link: number): number => link & (2 ** TARGET_BITS - 1);

export const sortedLinks = (links: Iterable<number>): number[] => [...new Set(links)].sort((a, b) => a - b);

export function formatLinks(links: Int32Array): string {
  let line = '';
  for (const link of links) line += `${line ? ' ' : ''}${sourceOf(link)}-${targetOf(link)}`;
  return line;
}
