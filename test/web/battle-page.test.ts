import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { wordsOf } from '../../src/text/words.js';
import { downloaded, pageOpener } from '../support/browser.js';
import { CHROMIUM } from '../support/chromium.js';
import { runningServer } from '../support/server.js';

const TRAIN = 'I wrote this on the back of a midnight train';
const SHOW = 'You talk a big game but you never show';

const linesOn = (page: Page) => page.locator('#exchange .words').allTextContents();

async function say(page: Page, line: string) {
  const before = await page.locator('.theirs').count();
  await page.getByLabel('Your line').fill(line);
  await page.keyboard.press('Enter');
  await page.locator('.theirs').nth(before).waitFor();
  return (await linesOn(page)).at(-1) ?? '';
}

describe.skipIf(!CHROMIUM)('the battle', () => {
  const server = runningServer();
  const open = pageOpener();

  test('offers alternatives as you type, and takes one by keyboard alone', async () => {
    const page = await open(server.url);
    await page.keyboard.insertText(TRAIN);
    await page.locator('.alternative mark').first().waitFor();
    const offered = await page.locator('.alternative').allTextContents();
    expect(new Set(offered).size).toBe(4);
    for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    expect(await linesOn(page)).toEqual([TRAIN, offered[1]]);
    expect(await page.locator('#challenge:focus').inputValue()).toBe('');
    await page.locator('.theirs mark.rhyme-0').waitFor();
    expect(await page.locator('#exchange .letter').allTextContents()).toEqual(['A', 'A']);
  });

  test('tries again, undoes, copies, downloads and outlives a reload', async () => {
    const page = await open(server.url, { permissions: ['clipboard-read', 'clipboard-write'] });
    await page.getByRole('button', { name: TRAIN }).click();
    const first = await page.locator('.theirs .words').textContent();
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect.poll(async () => (await linesOn(page))[1]).not.toBe(first);
    await say(page, SHOW);
    const lines = await linesOn(page);
    const text = `${lines.join('\n')}\n`;

    await page.getByRole('button', { name: 'Copy' }).click();
    await page.getByText('Copied 4 lines').waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);
    const file = await downloaded(page, page.getByRole('button', { name: 'Download', exact: true }));
    expect([file.name, String(file.bytes)]).toEqual(['battle.txt', text]);

    await page.reload();
    expect(await linesOn(page)).toEqual(lines);
    await page.getByRole('button', { name: 'Undo' }).click();
    expect([await linesOn(page), await page.inputValue('#challenge')]).toEqual([lines.slice(0, 2), SHOW]);
    page.once('dialog', (dialog) => dialog.accept());
    await page.getByRole('button', { name: 'New battle' }).click();
    expect(await linesOn(page)).toEqual([]);
  });

  test('obeys the controls, and says when it cannot', async () => {
    const page = await open(server.url);
    const fields = { 'End with': 'rain', Include: 'money', Topic: 'home', 'Never say': 'the, a', Syllables: '10' };
    for (const [label, value] of Object.entries({ ...fields, Wildness: '1' }))
      await page.getByLabel(label, { exact: true }).fill(value);
    await page.getByLabel('Explicit words').check();
    const sent = page.waitForRequest(/respond/);
    expect(await say(page, TRAIN)).toMatch(/money.* rain$/i);
    expect((await sent).postDataJSON()).toMatchObject({
      topic: 'home',
      block: ['the', 'a'],
      temperature: 1,
      explicit: true,
    });
    await page.locator('.theirs .count', { hasText: '10' }).waitFor();

    await page.getByLabel('End with').fill('zzyzx');
    await page.getByLabel('Your line').fill(SHOW);
    await page.getByText('has never met that word').waitFor();
    await page.getByRole('button', { name: 'Reset' }).click();
    await page.getByLabel('Whole verse').fill('AAB');
    await say(page, SHOW);
    expect(await linesOn(page)).toHaveLength(6);
  });

  test('pictures the words and links of any response', async () => {
    const page = await open(server.url);
    const answered = page.waitForResponse(/respond/);
    await say(page, TRAIN);
    const [{ text, links, derivation }] = (await (await answered).json()).responses;
    await say(page, SHOW);
    const side = async (name: string) =>
      wordsOf((await page.locator(`#picture .${name}:not(.empty)`).allTextContents()).join(' '));
    expect(await side('challenge')).toEqual(wordsOf(SHOW));
    await page.locator('.theirs').first().press('Enter');
    expect([await side('challenge'), await side('response')]).toEqual([wordsOf(TRAIN), wordsOf(text)]);
    expect(await page.locator('#picture .link').count()).toBe(links.length);
    expect(await page.locator('#picture .branch').count()).toBe(derivation.length);
  });

  test('shows markup as text, and fits a phone in the dark', async () => {
    const page = await open(server.url, { viewport: { width: 320, height: 640 }, colorScheme: 'dark' });
    const line = `<img src=x> <b>bold</b> ${'so'.repeat(40)} tonight`;
    await say(page, line);
    await page.locator('.theirs mark').waitFor();
    expect((await linesOn(page))[0]).toBe(line);
    expect(await page.locator('main img, main b').count()).toBe(0);
    for (const name of ['Rhymes', 'Learn', 'Rate', 'Battle']) {
      await page.getByRole('link', { name, exact: true }).press('Enter');
      await page.getByRole('region', { name, exact: true }).waitFor();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
  });
});
