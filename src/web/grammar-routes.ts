import { Hono } from 'hono';
import { stream } from 'hono/streaming';
import type { Progress } from '../core/job.js';
import { atMost } from './guard.js';
import { induceApart } from './induction.js';
import { MOST_UPLOAD_BYTES, PIECE_BYTES } from './limits.js';
import { type Failure, failureOf, Refusal } from './refusal.js';
import type { GrammarInfo, Shelf } from './shelf.js';

/** One line of the answer to an upload. The last is a grammar or a failure. */
export type InductionEvent = { progress: Progress } | { note: string } | { grammar: GrammarInfo } | Failure;

/** Lists, induces and hands out grammars. */
export function grammarRoutes(shelf: Shelf, onFault: (error: unknown) => void): Hono {
  const routes = new Hono();
  /** Uploads on their way in, and inductions. Together there is at most one. */
  let jobs = 0;

  routes.get('/', (context) => context.json({ grammars: shelf.list() }));

  routes.post(
    '/',
    async (_, next) => {
      if (jobs > 0) throw new Refusal('occupied', 'The server is already learning a grammar. Wait until it is done.');
      jobs++;
      await next().finally(() => jobs--);
    },
    atMost(MOST_UPLOAD_BYTES, 'Use "freestyle induce" for more.'),
    async (context) => {
      const { req } = context;
      const { signal } = req.raw;
      const upload = {
        body: await req.arrayBuffer(),
        contentType: req.header('content-type') ?? '',
        column: req.query('column'),
      };
      context.header('content-type', 'application/x-ndjson');
      jobs++;
      return stream(context, async (lines) => {
        const send = (event: InductionEvent): Promise<unknown> => lines.writeln(JSON.stringify(event));
        const outcome = await induceApart(upload, {
          signal,
          onProgress: (progress) => send({ progress }),
          onNote: (note) => send({ note }),
        })
          .then(async ({ name, bytes }) => ({ grammar: await shelf.add(name, bytes) }))
          .catch((error) => {
            const failure = failureOf(error);
            if (failure.code === 'internal' && !signal.aborted) onFault(error);
            return failure;
          });
        jobs--;
        await send(outcome);
      });
    },
  );

  routes.get('/:id/file', (context) => {
    const { info, responder } = shelf.get(context.req.param('id'));
    // A grammar holds its corpus, and this one was not the caller's to begin with.
    if (!info.isInduced) throw new Refusal('forbidden', 'Only grammars that this server induced can be downloaded.');
    const { bytes } = responder;
    const name = encodeURIComponent(info.name.replace(/[^\p{L}\p{M}\p{N}_]+/gu, '-'));
    context.header('content-type', 'application/octet-stream');
    context.header('content-length', String(bytes.length));
    context.header('content-disposition', `attachment; filename*=UTF-8''${name}.itg`);
    return stream(context, async (file) => {
      for (let at = 0; at < bytes.length && !file.aborted; at += PIECE_BYTES)
        await file.write(bytes.slice(at, at + PIECE_BYTES));
    });
  });

  return routes;
}
