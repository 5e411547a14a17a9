import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './cli.js';

/** Makes a folder in which "freestyle-itg" is the built package. */
export function linkPackage(folder: string) {
  mkdirSync(join(folder, 'node_modules'), { recursive: true });
  symlinkSync(ROOT, join(folder, 'node_modules/freestyle-itg'));
  return folder;
}
