import { mkdirSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { formatSheet, parseSheet } from '../../src/evaluate/sheet.js';
import { loadGrammar } from '../../src/index.js';
import { downloaded, pageOpener } from '../support/browser.js';
import { CHROMIUM } from '../support/chromium.js';
import { scratchFolder } from '../support/cli.js';
import { allLyrics, lyrics, runningServer } from '../support/server.js';

/** Drags files and folders in from the desktop. */
async function drop(page: Page, selector: string, files: string[]) {
  const { x, y } = (await page.locator(selector).boundingBox()) ?? expect.fail(`${selector} is hidden`);
  const input = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await input.send('Input.dispatchDragEvent', { type, x: x + 20, y: y + 20, data });
}

describe.skipIf(!CHROMIUM)('the page', () => {
  const server = runningServer();
  const open = pageOpener();
  const scratch = scratchFolder();

  test('shows the scheme of a pasted verse', async () => {
    const page = await open(`${server.url}#rhymes`);
    const lines = [
      '[Chorus]',
      'We <i>walk</i> into the night',
      'With nothing left to say',
      'And follow every light',
      'Until the break of day',
    ];
    await page.keyboard.insertText(lines.join('\n'));
    expect(await page.locator('#schemes h3').textContent()).toBe('ABAB');
    expect(await page.locator('#schemes .words').allTextContents()).toEqual(lines);
    expect(await page.locator('#schemes mark.rhyme-1').allTextContents()).toEqual(
      Array(2).fill(expect.stringMatching(/ay$/)),
    );
  });

  test('learns from a dropped folder, then downloads and battles that grammar', async () => {
    const page = await open(`${server.url}#learn`);
    mkdirSync(scratch('album/side b'), { recursive: true });
    scratch('album/food.txt', lyrics('food'));
    scratch('album/side b/love.txt', lyrics('love'));
    await drop(page, '#lyrics-drop', [scratch('album')]);
    await page.getByText('Learning from 2 files').waitFor();
    await page.getByRole('progressbar', { name: 'Reading lyrics' }).waitFor();

    const file = await downloaded(page, page.getByRole('link', { name: 'Download' }));
    expect(file.name).toBe('album.itg');
    await page.getByRole('button', { name: 'Battle it' }).click();
    const challenge = 'I saved you a seat by the kitchen door';
    await page.getByLabel('Your line').fill(challenge);
    await page.keyboard.press('Enter');
    const [{ text }] = (await loadGrammar(file.bytes)).respond(challenge, { count: 4 });
    expect(await page.locator('.theirs .words').textContent()).toBe(text);

    const asked = page.waitForRequest(/grammar=default/);
    await page.locator('#grammar').selectOption({ label: 'starter.itg' });
    await asked;
  });

  test('says why it cannot learn, and stops when told to', async () => {
    const page = await open(`${server.url}#learn`);
    const chooser = page.waitForEvent('filechooser');
    await page.locator('#lyrics:focus').press('Space');
    await (await chooser).setFiles(scratch('blank.txt', '\n\n'));
    await page.getByText('Found no lyrics in blank.txt').waitFor();
    await page.setInputFiles('#lyrics', scratch('all.txt', allLyrics()));
    await page.getByRole('progressbar').first().waitFor();
    await page.getByRole('button', { name: 'Stop' }).click();
    await page.getByRole('progressbar').first().waitFor({ state: 'hidden' });
    expect(await page.locator('#learn-message').textContent()).toBe('Stopped.');
  });

  test('rates a sheet from the keyboard, and keeps the work over a reload', async () => {
    const page = await open(`${server.url}#rate`);
    const rows = [
      { id: 'r1', challenge: 'Rated before', response: 'Even the score', fluency: 'bad', rhyme: 'good' },
      { id: 'r2', challenge: 'Café at night', response: '<b>Bold</b> and bright' },
      { id: 'r3', challenge: 'Add it up', response: '=1+1 in a cup' },
    ] as const;
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await drop(page, '#sheet-drop', [scratch('sheet.csv', formatSheet(rows))]);
    await page.getByText('<b>Bold</b> and bright').waitFor();
    await press('g', 'b', 'Backspace', 'a');
    await page.reload();
    await page.getByText('row 3 of 3, 2 rated').waitFor();
    await press('ArrowLeft', 'ArrowRight', '3');
    await page.getByRole('group', { name: 'rhyme' }).getByRole('button', { name: 'good' }).click();
    await page.getByText('Every row is rated').waitFor();

    const asked = page.waitForEvent('dialog');
    await page.setInputFiles('#sheet', scratch('sheet.csv'));
    await (await asked).dismiss();
    const file = await downloaded(page, page.getByRole('button', { name: 'Download sheet' }));
    expect(file.name).toBe('sheet-rated.csv');
    expect(parseSheet(String(file.bytes), file.name).rows).toMatchObject([
      rows[0],
      { ...rows[1], fluency: 'good', rhyme: 'acceptable' },
      { ...rows[2], fluency: 'bad', rhyme: 'good' },
    ]);
  });
});
