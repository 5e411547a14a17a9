// Sums filled sheets up as in Table 1 of the paper.

import { FreestyleError } from '../core/errors.js';
import { groupsBy } from '../core/lists.js';
import type { Random } from '../core/random.js';
import { type Agreement, agreementOf } from './agreement.js';
import { CRITERIA, type Criterion, GRADES, type Sheet } from './sheet.js';
import type { SheetKey } from './sheet-key.js';
import { type Comparison, compareSystems, percentage } from './statistics.js';

/** A row of the key, with the grades that it was given, from 0 for bad to 2 for good. */
type RatedRow = SheetKey['rows'][number] & Record<Criterion, number[]>;

export interface RatingTable {
  readonly raters: number;
  /** Cells that a rater left empty or removed. They count neither way. */
  readonly unrated: number;
  readonly columns: readonly string[];
  readonly systems: readonly { name: string; ratings: number; shares: (Comparison | undefined)[] }[];
  readonly agreement: Record<Criterion, Agreement | undefined>;
}

const COLUMNS = CRITERIA.flatMap((criterion) => [
  { name: `${criterion} (good)`, criterion, least: GRADES.indexOf('good') },
  { name: `${criterion} (≥acceptable)`, criterion, least: GRADES.indexOf('acceptable') },
]);

function joinRatings(key: SheetKey, sheets: readonly Sheet[]): RatedRow[] {
  const rated = new Map(key.rows.map((row): [string, RatedRow] => [row.id, { ...row, fluency: [], rhyme: [] }]));
  for (const { name, rows } of sheets) {
    for (const row of rows) {
      const target = rated.get(row.id);
      if (!target) {
        throw new FreestyleError(
          'input',
          `${row.place} has the id "${row.id}", which the key lacks. Give the key that was made with this sheet.`,
        );
      }
      for (const criterion of CRITERIA) {
        const grade = row[criterion];
        if (grade) target[criterion].push(GRADES.indexOf(grade));
      }
    }
    if (!rows.some((row) => CRITERIA.some((criterion) => row[criterion]))) {
      throw new FreestyleError('input', `${name} has no ratings. Fill in its fluency and rhyme columns, and save it.`);
    }
  }
  return [...rated.values()];
}

/** Each sheet is one rater's. A share is of all the ratings that a system's responses were given. */
export function tallyRatings(key: SheetKey, sheets: readonly Sheet[], random: Random): RatingTable {
  const rows = joinRatings(key, sheets);
  const groups = groupsBy(rows, ({ challenge }) => challenge);
  const gradesOf = (some: readonly RatedRow[], system: string, criterion: Criterion): number[] =>
    some.flatMap((row) => (row.systems.includes(system) ? row[criterion] : []));
  const shares = COLUMNS.map(({ criterion, least }) => {
    const partsOf = (grades: readonly number[]): number[] | undefined =>
      grades.length > 0 ? [grades.filter((grade) => grade >= least).length, grades.length] : undefined;
    const parts = key.systems.map((system) => groups.map((group) => partsOf(gradesOf(group, system, criterion))));
    return compareSystems(parts, percentage, random);
  });
  const systems = key.systems.map((name, system) => ({
    name,
    ratings: Math.max(...CRITERIA.map((criterion) => gradesOf(rows, name, criterion).length)),
    shares: shares.map((column) => column[system]),
  }));
  const [fluency, rhyme] = CRITERIA.map((criterion) => rows.map((row) => row[criterion]));
  return {
    raters: sheets.length,
    unrated: CRITERIA.length * sheets.length * rows.length - [...fluency, ...rhyme].flat().length,
    columns: COLUMNS.map(({ name }) => name),
    systems,
    agreement: { fluency: agreementOf(fluency, GRADES.length), rhyme: agreementOf(rhyme, GRADES.length) },
  };
}
