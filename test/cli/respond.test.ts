import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { BIN, freestyle, ROOT, scratchFolder } from '../support/cli.js';
import { sampleVerses } from '../support/verse.js';

const file = scratchFolder();
const respond = (args: string[], input?: string | Uint8Array) => freestyle(['respond', ...args], input);
const [FIRST, SECOND] = ['I’m the best in the café tonight', 'You never had a chance'];
const [first, second] = [FIRST, SECOND].map((challenge) => respond([challenge]).stdout);

test('rows stay aligned past blank and refused lines', () => {
  const { stdout, stderr, status } = respond([], `${FIRST}\n\n${'word '.repeat(65)}\n?!\n${SECOND}`);
  expect(stdout).toBe(`${first}\n\n\n${second}`);
  expect(stderr).toMatch(/line 3: The challenge has 65 words.*\n.*line 4: The challenge has no words/);
  expect(status).toBe(1);
});

test.each(['utf-8', 'utf-16', 'windows-1252'])(
  'challenges saved as %s with Windows line ends read the same',
  (encoding) => {
    expect(respond([], iconv.encode(`${FIRST} (yeah)\r\n${SECOND}\r\n`, encoding)).stdout).toBe(first + second);
  },
);

test('workers answer a long batch as one thread answers short ones', () => {
  const lines = sampleVerses(8).flat().slice(0, 80);
  const [whole, ...halves] = [lines, lines.slice(0, 40), lines.slice(40)].map(
    (part) => respond(['--beam', '10'], part.join('\n')).stdout,
  );
  expect(whole).toBe(halves.join(''));
});

test('several lines for a challenge end with a blank line', () => {
  expect(respond(['-n', '2'], `${FIRST}\n${SECOND}\n`).stdout).toMatch(/^(.+\n.+\n\n){2}$/);
  expect(respond(['--scheme', 'AABB', FIRST]).stdout).toMatch(/^(.+\n){4}\n$/);
  expect(respond(['--explain', SECOND]).stdout).toMatch(/^.+\n {2}\[.*\]\n( {2}A → .*\n)+[\s\S]*score +-?\d.*\n\n$/);
});

test('JSON lines carry their own controls', () => {
  const input = [
    { challenge: FIRST, endWith: 'light', count: 2 },
    { challenge: SECOND, colour: 'red' },
  ].map((row) => JSON.stringify(row));
  const [good, bad] = respond(['--json'], input.join('\n'))
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(good).toMatchObject({
    challenge: FIRST,
    responses: Array(2).fill({ text: expect.stringMatching(/light$/), links: expect.any(Array) }),
  });
  expect(bad).toMatchObject({ responses: [], error: expect.stringContaining('"colour"') });
});

test('--block reads words from a file', () => {
  const end = second.trim().split(' ').at(-1);
  expect(
    respond(['--block', file('block.txt', `other\n${end.toUpperCase()}\n`), SECOND]).stdout.split(/\W/),
  ).not.toContain(end);
});

test('a bot gets its answer while the pipe is still open', async () => {
  const child = spawn(process.execPath, [BIN, 'respond']);
  child.stdin.write(`${SECOND}\n`);
  expect(String(await once(child.stdout, 'data'))).toBe(second);
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('a closed pipe ends quietly', () => {
  const { stderr, status } = spawnSync(
    'bash',
    ['-o', 'pipefail', '-c', '"$0" "$1" inspect --arpa | head -n 1', process.execPath, BIN],
    { encoding: 'utf8' },
  );
  expect([stderr, status]).toEqual(['', 0]);
});

const starter = readFileSync(`${ROOT}/grammars/starter.itg`);
test.each([
  ['is cut short', starter.subarray(0, 5000)],
  ['is damaged', Uint8Array.from(starter).fill(7, 100_000, 100_004)],
  ['is not a Freestyle grammar', 'just some lyrics'],
  ['has format version 99', Uint8Array.from(starter).fill(99, 8, 9)],
])('a grammar that %s gets one message', (message, content) => {
  const { stderr, status } = respond(['-g', file('bad.itg', content), SECOND]);
  expect(stderr).toMatch(new RegExp(`^freestyle: \\S+bad.itg ${message}.*\n$`));
  expect(status).toBe(1);
});

test('inspect lists rhymes, best first', () => {
  const rows = freestyle(['inspect', '--rhymes', 'Night'])
    .stdout.trim()
    .split('\n')
    .map((row) => row.split('\t'));
  expect(rows.slice(0, 15).map(([word]) => word)).toEqual(expect.arrayContaining(['right', 'light']));
  expect(rows.map(([, strength]) => strength)).toEqual(
    rows
      .map(([, strength]) => strength)
      .sort()
      .reverse(),
  );
});
