import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { FreestyleError } from '../core/errors.js';
import { checkOutput, displayName, writeOutput } from '../core/files.js';
import { readText } from '../corpus/text-file.js';
import { formatSheet, parseSheet, type Sheet } from './sheet.js';
import { formatSheetKey, parseSheetKey, type SheetKey } from './sheet-key.js';

/** The paper's sample. */
export const SHEET_CHALLENGES = 85;

export const keyPathOf = (sheetPath: string): string => `${sheetPath.replace(/\.csv$/i, '')}.key.json`;

/** A sheet may hold ratings, and ratings are worthless without their key, so neither is ever replaced. */
export function checkSheetPath(path: string): void {
  if (/\.(xlsx?|ods|tsv)$/i.test(path)) {
    throw new FreestyleError('output', `Cannot write ${path}: a sheet is a CSV file. End its name in ".csv".`);
  }
  for (const each of [path, keyPathOf(path)]) {
    checkOutput(each);
    if (!existsSync(each)) continue;
    throw new FreestyleError(
      'output',
      `Cannot write ${each}: it exists, and ratings may depend on it. Choose another name.`,
    );
  }
}

export async function writeSheet(path: string, key: SheetKey): Promise<void> {
  await writeOutput(keyPathOf(path), formatSheetKey(key));
  await writeOutput(path, formatSheet(key.rows));
}

export async function readSheet(path: string): Promise<Sheet> {
  if (/\.(xlsx?|ods|numbers)$/i.test(path)) {
    throw new FreestyleError('input', `${path} is a workbook. Save it as CSV from your spreadsheet program.`);
  }
  return parseSheet(await readText(path), displayName(path));
}

/** Each sheet is one rater's. */
export async function readRatings(
  keyPath: string,
  paths: readonly string[],
): Promise<{ key: SheetKey; sheets: Sheet[] }> {
  const twice = paths.find((path, at) => paths.slice(0, at).some((other) => resolve(other) === resolve(path)));
  if (twice !== undefined) throw new FreestyleError('option', `${twice} is given twice. Give each rater's sheet once.`);
  const key = parseSheetKey(await readText(keyPath), displayName(keyPath));
  return { key, sheets: await Promise.all(paths.map(readSheet)) };
}
