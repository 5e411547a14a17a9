import { type Context, Hono } from 'hono';
import { FreestyleError } from '../core/errors.js';
import { checkLineLengths } from '../corpus/limits.js';
import { parseRequest } from '../grammar/request.js';
import { atMost } from './guard.js';
import { MOST_JSON_BYTES } from './limits.js';
import type { Responder } from './responder.js';
import type { Shelf } from './shelf.js';

const MOST_LINES = 5000;

function versesIn(text: unknown): string[][] {
  if (typeof text !== 'string')
    throw new FreestyleError('input', 'The text is missing. Write {"text": "..."}, with line breaks in it.');
  const lines = text.split(/\r\n?|[\n\u2028\u2029]/);
  if (lines.length > MOST_LINES)
    throw new FreestyleError('limit', `The text has ${lines.length} lines, and the limit is ${MOST_LINES}.`);
  checkLineLengths(lines, 'The text');
  const verses: string[][] = [[]];
  for (const line of lines) {
    if (line.trim() === '') verses.push([]);
    else verses[verses.length - 1].push(line);
  }
  return verses.filter((verse) => verse.length > 0);
}

/** Responds to challenges and marks rhymes. */
export function verseRoutes(shelf: Shelf): Hono {
  const limit = atMost(MOST_JSON_BYTES, 'Send less at a time.');
  const responderFor = ({ req }: Context): Responder => shelf.get(req.query('grammar')).responder;
  return new Hono()
    .post('/respond', limit, async (context) => {
      const request = parseRequest(await context.req.text());
      return context.json({ responses: await responderFor(context).respond(request, context.req.raw.signal) });
    })
    .post('/rhymes', limit, async (context) => {
      const verses = versesIn((await context.req.json().catch(() => null))?.text);
      return context.json({ verses: await responderFor(context).mark(verses, context.req.raw.signal) });
    });
}
