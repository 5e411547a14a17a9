import { readFileSync } from 'node:fs';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { formatSheet, parseSheet } from '../../src/evaluate/sheet.js';
import { CHALLENGES, CHALLENGES_TSV } from '../support/challenges.js';
import { freestyle, ROOT, scratchFolder } from '../support/cli.js';

const file = scratchFolder();
const challenges = file('challenges.tsv', CHALLENGES_TSV);
const echoes = CHALLENGES.map(([challenge]) => challenge)
  .with(0, '')
  .with(1, 'damn & 1 < 2');
const systems = ['-g', `${ROOT}/grammars/starter.itg`, '--responses', file('<i>echo', `${echoes.join('\n')}\n`)];

test('evaluate measures grammars, files and references, and writes a report', () => {
  const { stdout } = freestyle(['evaluate', challenges, ...systems, '--json', '--report', file('report.html')]);
  const {
    rows,
    rivals,
    systems: [starter, echo, reference],
  } = JSON.parse(stdout);
  expect([rows.length, rivals]).toEqual([6, 5]);
  expect(starter.measures.endRhyme.value).toBeGreaterThan(80);
  expect(starter.measures.nextLineRank.value).toBeLessThan(2);
  expect(echo.measures).toMatchObject({
    answered: { value: 500 / 6 },
    explicit: { value: 100 / 6 },
    endRhyme: { value: 0, p: expect.any(Number) },
  });
  expect(reference.measures.perfectRhyme.value).toBe(100);
  expect(reference.measures.bleu).toBeUndefined();

  const { document } = parseHTML(readFileSync(file('report.html'), 'utf8'));
  expect(document.querySelector('i, script, link, img')).toBeNull();
  expect(document.querySelectorAll('svg').length).toBeGreaterThan(10);
  expect(document.querySelector('.responses td:last-child mark:last-child').textContent).toBe('rain');
});

test('evaluate refuses responses that do not fit, and a report over another file', () => {
  const { stderr, status } = freestyle(['evaluate', challenges, '--responses', file('short', 'one\ntwo\n')]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('has 2 lines for 6 challenges')]);
  const page = file('index.html', '<!doctype html>\n<html lang="en">\n<title>My band</title>');
  expect(freestyle(['evaluate', challenges, '--report', page]).stderr).toContain('is not a report');
});

test('a sheet goes out and comes back, and is never replaced', () => {
  const make = ['sheet', 'make', challenges, ...systems, '-o', file('sheet.csv')];
  freestyle(make);
  const { rows } = parseSheet(readFileSync(file('sheet.csv'), 'utf8'), 'sheet');
  const isReference = (response: string) => CHALLENGES.some(([, next]) => next.toLowerCase() === response);
  const text = formatSheet(
    rows.map((row) => ({ ...row, fluency: 'acceptable', rhyme: isReference(row.response) ? 'good' : 'bad' })),
  );
  const sheets = [file('ann.csv', text), file('bo.txt', Buffer.from(text, 'utf16le'))];
  const { stdout } = freestyle(['sheet', 'tally', file('sheet.key.json'), ...sheets]);
  expect(stdout.replace(/\*|\([\d.–]+\)/g, '')).toMatch(/reference +0.0 +100.0 +100.0 +100.0 +12\n/);
  expect(stdout).toContain("rhyme, over 18 rows: 100.0% the same, Fleiss's kappa 1.00");
  expect(freestyle(make).stderr).toContain('it exists');
});

test("the paper's grid runs on a text with no blank lines", () => {
  const lyrics = readFileSync(`${ROOT}/corpora/starter/food.txt`, 'utf8').split(/\n+/).slice(0, 96).join('\n');
  const { stdout } = freestyle(['experiment', '--hold-out', '2', '-o', file('grid')], lyrics);
  expect(stdout).toMatch(/^ +default +itg-correct +itg-filter +phrase-correct +phrase-filter +reference\n/);
  const { rows } = JSON.parse(readFileSync(file('grid/results.json'), 'utf8'));
  expect(readFileSync(file('grid/itg-filter.txt'), 'utf8')).toBe(
    rows.map(({ responses }) => `${responses['itg-filter'].text}\n`).join(''),
  );
  expect(rows).toHaveLength(2);
});

test('the grid needs more than one verse', () => {
  expect(freestyle(['experiment'], `${CHALLENGES[0].join('\n')}\n`).stderr).toContain('Give more lyrics');
});
