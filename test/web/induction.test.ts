import { expect, test } from 'vitest';
import { loadGrammar } from '../../src/index.js';
import { allLyrics, lyrics, runningServer } from '../support/server.js';

const server = runningServer();
const challenge = 'I saved you a seat by the kitchen door';

const post = (path: string, body: BodyInit, signal?: AbortSignal) =>
  fetch(`${server.url}api/${path}`, { method: 'POST', body, signal });

const eventsOf = async (response: Response) =>
  (await response.text())
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('induces from files, then responds with that grammar and hands it out', async () => {
  const form = new FormData();
  form.append('lyrics', new File([Buffer.from(`\ufeff${lyrics('food')}`, 'utf16le')], 'my "songs"/food.txt'));
  form.append('lyrics', new File([lyrics('love')], 'my "songs"/love.txt'));
  form.append('lyrics', new File(['not a picture'], 'my "songs"/cover.png'));
  const events = await eventsOf(await post('grammars', form));
  expect(events).toContainEqual({ progress: { stage: 'Reading lyrics', done: 3, total: 3 } });
  expect(events).toContainEqual({ note: expect.stringMatching(/Skipped: .*cover.png/) });

  const { id } = events.at(-1).grammar;
  const { grammars } = await (await fetch(`${server.url}api/grammars`)).json();
  expect(grammars).toMatchObject([{ id: 'default' }, { id, name: 'my "songs"', isInduced: true }]);
  const file = await fetch(`${server.url}api/grammars/${id}/file`);
  expect(file.headers.get('content-disposition')).toBe("attachment; filename*=UTF-8''my-songs-.itg");
  const grammar = await loadGrammar(new Uint8Array(await file.arrayBuffer()));
  const { responses } = await (await post(`respond?grammar=${id}`, JSON.stringify({ challenge }))).json();
  expect(responses[0].text).toBe(grammar.respond(challenge)[0].text);
});

test('keeps answering while it induces, takes one upload at a time, and stops when the caller leaves', async () => {
  const caller = new AbortController();
  const running = await post('grammars', allLyrics(), caller.signal);
  await running.body?.getReader().read();
  expect((await post('respond', JSON.stringify({ challenge }))).status).toBe(200);
  expect((await post('grammars', 'more')).status).toBe(409);
  caller.abort();
  await expect.poll(async () => (await post('grammars', '').then(eventsOf))[0].code).not.toBe('occupied');
  const { grammars } = await (await fetch(`${server.url}api/grammars`)).json();
  expect(grammars.map(({ name }) => name)).not.toContain('the upload');
});

test('ends with the reason when it cannot learn', async () => {
  expect((await eventsOf(await post('grammars', '\n\n'))).at(-1)).toEqual({
    code: 'input',
    error: expect.stringMatching(/Found no lyrics/),
  });
  const form = new FormData();
  form.append('path', 'corpora/starter');
  expect((await eventsOf(await post('grammars', form))).at(-1).error).toMatch(/holds no file/);
});
