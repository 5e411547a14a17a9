import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)));

/** The browser that $CHROMIUM names, or else one on the path. */
export const CHROMIUM = (process.env.CHROMIUM ? [process.env.CHROMIUM] : onPath).find(existsSync);

/** Runs once, before all tests. */
export function setup() {
  if (CHROMIUM) return;
  if (process.env.REQUIRE_BROWSER) throw new Error('The browser tests are required, and Chromium was not found.');
  console.warn('Skipping the browser tests: Chromium was not found. Install it, or set CHROMIUM to its path.');
}
