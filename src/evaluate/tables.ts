// Results as text.
import { counted } from '../core/counted.js';
import type { Evaluation } from './evaluate.js';
import type { Measure } from './measures.js';
import type { RatingTable } from './ratings.js';
import { REFERENCE_NAME } from './run.js';
import { CRITERIA } from './sheet.js';
import type { Comparison } from './statistics.js';

const SIGNIFICANT = 0.05;
/** Any large corpus holds a few stock lines of new verse. */
const LEAK_PERCENT = 25;
const MODEL_SIGNS = { judge: ' †', own: ' ‡' };

export const labelOf = ({ label, models }: Measure): string => label + (models ? MODEL_SIGNS[models] : '');

/** The value, a star if it differs from the first system's, and the interval. */
export function resultTexts(result: Comparison | undefined, digits = 1): [string, string, string] {
  if (!result) return ['–', '', ''];
  const [value, low, high] = [result.value, result.low, result.high].map((each) => each.toFixed(digits));
  return [value, (result.p ?? 1) < SIGNIFICANT ? '*' : '', `(${low}–${high})`];
}

function resultColumn(results: readonly [string, string, string][]): string[] {
  const width = Math.max(...results.map(([value]) => value.length));
  return results.map(([value, star, interval]) => `${value.padStart(width)}${star || ' '} ${interval}`);
}

function sideBySide(columns: readonly (readonly string[])[]): string[] {
  const widths = columns.map((cells) => Math.max(...cells.map(({ length }) => length)));
  return columns[0].map((_, row) =>
    columns
      .map((cells, column) => cells[row].padEnd(widths[column]))
      .join('   ')
      .trimEnd(),
  );
}

const uncertaintyNotes = (systems: readonly { name: string }[]): string[] => [
  'Brackets hold 95% bootstrap intervals over challenges.',
  ...(systems.length > 1 ? [`* Differs from ${systems[0].name} in a paired test (p < ${SIGNIFICANT}).`] : []),
];

function leakNotes({ systems, results, judge }: Evaluation): string[] {
  const recited = results.find(({ measure }) => measure.id === 'recited');
  const share = recited?.bySystem[systems.findIndex(({ name }) => name === REFERENCE_NAME)]?.value ?? 0;
  if (share < LEAK_PERCENT) return [];
  return [`${judge} was trained on ${share.toFixed(0)}% of the references. For a fair test, use "induce --hold-out".`];
}

export function evaluationNotes(evaluation: Evaluation): string[] {
  const { challenges, systems, judge, rivals, results } = evaluation;
  const isRanked = results.some(({ measure }) => measure.id === 'nextLineRank');
  return [
    `${counted(challenges.length, 'challenge')}.${isRanked ? ` Each true next line is ranked against ${counted(rivals, 'other')}.` : ''}`,
    ...uncertaintyNotes(systems),
    `† By the models of the judge, ${judge}, which favour lines that it wrote itself.`,
    "‡ By each grammar's own corpus and models; for other lines, by the judge's corpus.",
    ...leakNotes(evaluation),
  ];
}

export function evaluationLines(evaluation: Evaluation): string[] {
  const { systems, results } = evaluation;
  const columns = systems.map(({ name }, system) => [
    name,
    ...resultColumn(results.map(({ measure, bySystem }) => resultTexts(bySystem[system], measure.digits))),
  ]);
  const labels = ['', ...results.map(({ measure }) => labelOf(measure))];
  return [...sideBySide([labels, ...columns]), '', ...evaluationNotes(evaluation)];
}

export function ratingLines({ raters, unrated, columns, systems, agreement }: RatingTable): string[] {
  const shares = columns.map((name, column) => [
    name,
    ...resultColumn(systems.map((system) => resultTexts(system.shares[column]))),
  ]);
  const names = ['system', ...systems.map(({ name }) => name)];
  const counts = ['ratings', ...systems.map(({ ratings }) => String(ratings))];
  const agreements = CRITERIA.flatMap((criterion) => {
    if (!agreement[criterion]) return [];
    const { items, exact, kappa, alpha } = agreement[criterion];
    const [fleiss, ordinal] = [kappa, alpha].map((value) => value?.toFixed(2) ?? '–');
    return `Agreement on ${criterion}, over ${counted(items, 'row')}: ${exact.toFixed(1)}% the same, Fleiss's kappa ${fleiss}, Krippendorff's ordinal alpha ${ordinal}.`;
  });
  return [
    ...sideBySide([names, ...shares, counts]),
    '',
    `Percentages of the ratings of ${counted(raters, 'rater')}.${unrated > 0 ? ` Left out: ${counted(unrated, 'empty cell')}.` : ''}`,
    ...uncertaintyNotes(systems),
    ...(agreements.length > 0 ? agreements : ['Agreement needs rows that two or more raters have filled in.']),
  ];
}
