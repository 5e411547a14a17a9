import { request } from 'node:http';
import { describe, expect, test } from 'vitest';
import { formatSheet } from '../../src/evaluate/sheet.js';
import { loadGrammar } from '../../src/index.js';
import { MOST_JSON_BYTES } from '../../src/web/limits.js';
import { urlsOf } from '../../src/web/server.js';
import { freestyle, scratchFolder } from '../support/cli.js';
import { runningServer } from '../support/server.js';

const server = runningServer('--allow-host', 'studio.test');
const scratch = scratchFolder();
const challenge = 'I wrote this on the back of a midnight train';

async function post(path: string, body: unknown) {
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  const response = await fetch(`${server.url}api/${path}`, { method: 'POST', body: text });
  return { status: response.status, ...(await response.json()) };
}

/** Unlike fetch, this sends paths and headers as they are given. */
const statusOf = (path: string, headers: Record<string, string> = {}, body?: string) =>
  new Promise((resolve, reject) => {
    request(server.url, { path, headers, method: body ? 'POST' : 'GET', agent: false }, (response) =>
      resolve(response.resume().statusCode),
    )
      .on('error', reject)
      .end(body);
  });

describe('responding', () => {
  test('gives what the library gives, for requests sent together', async () => {
    const grammar = await loadGrammar();
    const controls = [{}, { count: 3 }, { endWith: 'rain' }, { temperature: 1, seed: 7 }, { history: ['money talks'] }];
    const answers = await Promise.all(controls.map((each) => post('respond', { challenge, ...each })));
    const expected = controls.map((each) => ({ status: 200, responses: grammar.respond(challenge, each) }));
    expect(answers).toEqual(JSON.parse(JSON.stringify(expected)));
    expect(await post('respond', { challenge, count: null, scheme: null })).toEqual(answers[0]);
    expect((await post('respond', { challenge, scheme: 'AABB' })).responses).toHaveLength(4);
  });

  test.each([
    ['{"challenge": ', 400, /not valid JSON/],
    ['null', 400, /challenge is missing/],
    [{ challenge: 7 }, 400, /challenge is missing/],
    [{ challenge: '!!!' }, 400, /no words/],
    [{ challenge, count: '2' }, 400, /"count" must be/],
    [{ challenge, scheme: { toString: 1 } }, 400, /"scheme" must be/],
    [{ challenge, grammar: 'other.itg' }, 400, /no control "grammar"/],
    [{ challenge: 'la '.repeat(100) }, 400, /limit is 64/],
    [{ challenge, endWith: 'zzyzx' }, 422, /never met/],
  ])('explains bad request %#', async (body, status, error) => {
    expect(await post('respond', body)).toMatchObject({ status, error: expect.stringMatching(error) });
  });
});

test('marks the rhymes of each verse', async () => {
  const { verses } = await post('rhymes', { text: 'a cold night\r\na warm light\r\n \r\n\r\nall alone\r\n' });
  expect(verses.map((lines) => lines.map(({ label }) => label))).toEqual([[0, 0], [null]]);
  expect((await post('rhymes', { text: ['a'] })).status).toBe(400);
  expect((await post('rhymes', { text: 'a\n'.repeat(6000) })).code).toBe('limit');
});

test('reads and writes rating sheets', async () => {
  const rows = [{ id: 'r1', challenge: 'Café, "noir"', response: '=1+1', fluency: 'good' as const }];
  expect(await post('sheets/read', formatSheet(rows))).toEqual({ status: 200, rows });
  const written = await fetch(`${server.url}api/sheets/write`, { method: 'POST', body: JSON.stringify({ rows }) });
  expect(Buffer.from(await written.arrayBuffer()).toString()).toBe(formatSheet(rows));
  expect((await post('sheets/read', 'just a line')).error).toMatch(/not a rating sheet/);
  expect((await post('sheets/read', 'id,response,rhyme\nr1,a line,')).error).toMatch(/row 2.* lacks a challenge/);
  expect((await post('sheets/write', { rows: [{ ...rows[0], rhyme: 'superb' }] })).status).toBe(400);
});

describe('guards', () => {
  test('listens on loopback, and knows its own names only', async () => {
    const { hostname, port } = new URL(server.url);
    expect(hostname).toBe('127.0.0.1');
    for (const name of ['localhost', '[::1]', 'STUDIO.test'])
      expect(await statusOf('/', { host: `${name}:${port}` })).toBe(200);
    for (const name of ['other.test', 'localhost.other.test', '127.0.0.1.other.test'])
      expect(await statusOf('/', { host: `${name}:${port}` })).toBe(403);
  });

  test('takes requests from its own page only', async () => {
    const send = (origin: string) => statusOf('/api/respond', { origin }, JSON.stringify({ challenge }));
    expect(await send(new URL(server.url).origin)).toBe(200);
    for (const origin of ['http://other.test', 'null', 'http://127.0.0.1:1']) expect(await send(origin)).toBe(403);
  });

  test('limits bodies, whether or not they state their size', async () => {
    const body = ' '.repeat(MOST_JSON_BYTES + 1);
    expect(await statusOf('/api/respond', {}, body)).toBe(413);
    expect(await statusOf('/api/respond', { 'transfer-encoding': 'chunked' }, body)).toBe(413);
    expect(await statusOf('/api/grammars', { 'content-length': '900000000' }, 'la')).toBe(413);
  });

  test('takes no paths, and keeps the grammar that it started with', async () => {
    for (const path of ['/../package.json', '/fonts/..%2f..%2fpackage.json', '/api/grammars/..%2fstarter.itg/file'])
      expect(await statusOf(path)).toBe(404);
    expect((await post('respond?grammar=grammars/starter.itg', { challenge })).status).toBe(404);
    expect(await statusOf('/api/grammars/default/file')).toBe(403);
  });

  test('sends a strict policy with everything', async () => {
    for (const path of ['', 'api/grammars', 'nothing']) {
      const { headers } = await fetch(server.url + path);
      expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'(?!.*unsafe)/);
      expect(headers.get('x-content-type-options')).toBe('nosniff');
    }
  });
});

test('prints addresses that a browser can open', () => {
  expect(urlsOf({ address: '::1', family: 'IPv6', port: 81 })).toEqual(['http://[::1]:81/']);
  expect(urlsOf({ address: '0.0.0.0', family: 'IPv4', port: 81 })[0]).toBe('http://127.0.0.1:81/');
});

test('says why it cannot start', () => {
  const busy = freestyle(['serve', '--port', new URL(server.url).port]);
  expect([busy.status, busy.stderr]).toEqual([1, expect.stringMatching(/^freestyle: .*port is in use.*\n$/)]);
  const foreign = freestyle(['serve', '--port', '0', '-g', scratch('song.txt', 'la la')]);
  expect([foreign.status, foreign.stderr]).toEqual([1, expect.stringMatching(/song.txt is not a Freestyle grammar/)]);
});
