/** For each line of a verse, the rhymes that it takes part in. Two lines rhyme when they share one. */
export type Scheme = readonly (readonly (string | number)[])[];

/** In percent. */
export interface RhymeScore {
  readonly precision: number;
  readonly recall: number;
  readonly f: number;
}

const FARTHEST = 3;

const percent = (part: number, whole: number): number => (whole === 0 ? 0 : (100 * part) / whole);

/** Scores verses of the same shapes over all pairs of lines that are at most three apart. */
export function scoreSchemes(gold: readonly Scheme[], found: readonly Scheme[]): RhymeScore {
  let [inBoth, inGold, inFound] = [0, 0, 0];
  gold.forEach((scheme, verse) => {
    for (let line = 1; line < scheme.length; line++) {
      for (let other = Math.max(0, line - FARTHEST); other < line; other++) {
        const rhymeIn = (lines: Scheme): number => Number(lines[line].some((label) => lines[other].includes(label)));
        const [isGold, isFound] = [rhymeIn(scheme), rhymeIn(found[verse])];
        inGold += isGold;
        inFound += isFound;
        inBoth += isGold * isFound;
      }
    }
  });
  return {
    precision: percent(inBoth, inFound),
    recall: percent(inBoth, inGold),
    f: percent(2 * inBoth, inGold + inFound),
  };
}
