import { resolve } from 'node:path';
import { FreestyleError } from '../core/errors.js';
import { checkOutput, writeOutput } from '../core/files.js';

/** A figure replaces only a file that starts as one does, and so no other drawing. */
const FIGURE_FORMAT = { magic: '<!-- Freestyle figure -->\n', noun: 'figure that Freestyle drew' };

/** `model` is the command's other output, if it has one. */
export function checkFigurePath(option: string, path: string, inputs: readonly string[], model?: string): void {
  // A forgotten file name would otherwise make the corpus that follows pass for it.
  if (!/\.svg$/i.test(path)) {
    throw new FreestyleError('option', `${option} writes SVG. Give a name ending in .svg, not ${path}.`);
  }
  if (model && resolve(model) === resolve(path)) {
    throw new FreestyleError('option', `${path} is named for two outputs. Give ${option} a file of its own.`);
  }
  checkOutput(path, { inputs, format: FIGURE_FORMAT });
}

export const writeFigure = (path: string, svg: string): Promise<void> => writeOutput(path, FIGURE_FORMAT.magic + svg);
