import { counted } from '../core/counted.js';
import { type Scores, SECTIONS } from './score.js';

const percent = (share: number): string => (Number.isNaN(share) ? '-' : (100 * share).toFixed(1));

const tableLine = (label: string, cells: readonly (string | number)[]): string =>
  label.padEnd(24) + cells.map((cell) => String(cell).padStart(10)).join('');

export function reportLines(scores: Scores, pairCount: number): string[] {
  const { aer, precision, recall, f } = scores.all;
  const overall = `AER ${percent(aer)}, precision ${percent(precision)}, recall ${percent(recall)}, F ${percent(f)}`;
  const lines = [`${overall} on ${counted(pairCount, 'pair')}`];
  for (const [section, rows] of Object.entries(SECTIONS)) {
    lines.push('', tableLine(section, ['found', 'sure', 'precision', 'recall', 'F', 'AER']));
    for (const row of rows) {
      const score = scores[row];
      const shares = [score.precision, score.recall, score.f, score.aer].map(percent);
      lines.push(tableLine(`  ${row}`, [score.found, score.sure, ...shares]));
    }
  }
  return lines;
}
