// Remakes docs/battle.png with the starter grammar. Usage: node scripts/screenshot.mjs PATH_OF_CHROMIUM
import { chromium } from 'playwright-core';
import { readShared } from '../dist/core/files.js';
import { STARTER } from '../dist/grammar/files.js';
import { startServer } from '../dist/web/server.js';

const ANSWERED = [
  'I wrote this on the back of a midnight train',
  'You talk a big game but you never show',
  'Got a pocket full of nothing and a heart full of fire',
];
const TYPED = 'So tell me what you got when the lights go down';

const browser = await chromium.launch({ executablePath: process.argv[2] });
const server = await startServer({
  name: 'starter.itg',
  bytes: readShared(STARTER),
  host: '127.0.0.1',
  port: 0,
  onFault: console.error,
});
try {
  const page = await browser.newPage({ viewport: { width: 1240, height: 800 }, deviceScaleFactor: 1.5 });
  await page.goto(server.urls[0]);
  for (const [at, line] of ANSWERED.entries()) {
    await page.fill('#challenge', line);
    await page.keyboard.press('Enter');
    await page.locator('.theirs').nth(at).waitFor();
  }
  await page.fill('#challenge', TYPED);
  await page.locator('.alternative').first().waitFor();
  await page.screenshot({ path: 'docs/battle.png', fullPage: true, animations: 'disabled' });
} finally {
  await browser.close();
  await server.close();
}
