// Small questions about plain lists.

/** The place of the highest value; of several, the first. */
export function placeOfBest(values: ArrayLike<number>): number {
  let best = 0;
  for (let at = 1; at < values.length; at++) if (values[at] > values[best]) best = at;
  return best;
}

/** The items that share a key, in the order in which each key first comes. */
export function groupsBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** The number of lines, less any blank ones at the end. */
export const filledLength = (lines: readonly string[]): number => lines.findLastIndex((line) => line.trim()) + 1;

export function sumOf(values: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at];
  return sum;
}
