import type { Run, Tag } from '../corpus/layout.js';

export const sharedTags = (first: readonly Tag[], second: readonly Tag[]): readonly Tag[] =>
  first === second ? first : first.filter((tag) => second.includes(tag));

/**
 * Writes runs with the fewest tags that keep their nesting, so the result is well formed whatever tags they have.
 * It starts where `openBefore` are open, and leaves `openAfter` open.
 */
export function writeRuns(
  runs: readonly Run[],
  escapeText: (text: string) => string,
  openBefore: readonly Tag[] = [],
  openAfter: readonly Tag[] = [],
): string {
  let [output, open] = ['', openBefore];
  const changeTo = (wanted: readonly Tag[]): void => {
    let kept = 0;
    while (kept < open.length && open[kept] === wanted[kept]) kept++;
    for (let depth = open.length - 1; depth >= kept; depth--) output += open[depth].close;
    for (let depth = kept; depth < wanted.length; depth++) output += wanted[depth].open;
    open = wanted;
  };
  for (const { text, written, tags } of runs) {
    changeTo(tags);
    output += written ?? escapeText(text);
  }
  changeTo(openAfter);
  return output;
}

/** The tags that stay open between two words: those that need no closing for the nesting's sake. */
export function tagsBetween(left: readonly Tag[], right: readonly Tag[]): readonly Tag[] {
  const differs = left.findIndex((tag, depth) => tag !== right[depth]);
  return differs < 0 ? left : left.slice(0, differs);
}
