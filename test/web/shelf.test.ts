import { expect, onTestFinished, test } from 'vitest';
import { readShared } from '../../src/core/files.js';
import { STARTER } from '../../src/grammar/files.js';
import { MOST_INDUCED, MOST_WAITING } from '../../src/web/limits.js';
import { Shelf } from '../../src/web/shelf.js';

const bytes = readShared(STARTER);
const request = { challenge: 'the queue is long' };

function openShelf() {
  const shelf = new Shelf('starter', bytes, 1);
  onTestFinished(() => shelf.close());
  return shelf;
}

test('the queue is bounded, and drops requests that were given up', async () => {
  const { responder } = openShelf().get();
  const caller = new AbortController();
  const first = responder.respond(request);
  const stale = Array.from({ length: MOST_WAITING }, () => responder.respond(request, caller.signal));
  await expect(responder.respond(request)).rejects.toMatchObject({ code: 'busy' });
  caller.abort();
  expect(new Set((await Promise.allSettled(stale)).map(({ status }) => status))).toEqual(new Set(['rejected']));
  expect(await responder.respond(request)).toEqual(await first);
});

test('the oldest induced grammar gives way, and never the first', async () => {
  const shelf = openShelf();
  const { id } = await shelf.add('0', bytes);
  const { responder } = shelf.get(id);
  const names = Array.from({ length: MOST_INDUCED }, (_, at) => String(at + 1));
  for (const name of names) await shelf.add(name, bytes);
  expect(shelf.list().map(({ name }) => name)).toEqual(['starter', ...names]);
  expect(() => shelf.get(id)).toThrow(/no such grammar/);
  await expect(responder.respond(request)).rejects.toMatchObject({ code: 'missing' });
});
