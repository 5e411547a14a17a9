import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { availableParallelism, networkInterfaces } from 'node:os';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { FreestyleError } from '../core/errors.js';
import { grammarRoutes } from './grammar-routes.js';
import { ownSiteOnly, safeHeaders, urlHost } from './guard.js';
import { pageRoutes } from './page-routes.js';
import { Refusal, refuse } from './refusal.js';
import { sheetRoutes } from './sheet-routes.js';
import { Shelf } from './shelf.js';
import { verseRoutes } from './verse-routes.js';

/** Each thread costs memory, and this many answer hundreds of requests a second. */
const MOST_DEFAULT_THREADS = 4;

export interface ServerOptions {
  /** What the page calls the grammar, and its file's bytes in shared memory. */
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly host: string;
  readonly port: number;
  /** More names that requests may give as their Host. */
  readonly allowHost?: readonly string[];
  readonly threads?: number;
  /** Gets the errors that are not the caller's fault. */
  readonly onFault: (error: unknown) => void;
}

export interface RunningServer {
  /** The first is for this machine. */
  readonly urls: readonly string[];
  close(): Promise<void>;
}

function createApp(shelf: Shelf, { host, allowHost = [], onFault }: ServerOptions): Hono<{ Bindings: HttpBindings }> {
  return new Hono<{ Bindings: HttpBindings }>()
    .use(safeHeaders, ownSiteOnly([urlHost(host), ...allowHost]))
    .route('/api', verseRoutes(shelf))
    .route('/api/grammars', grammarRoutes(shelf, onFault))
    .route('/api/sheets', sheetRoutes())
    .route('/', pageRoutes())
    .notFound((context) => refuse(context, new Refusal('missing', 'There is nothing at this path for this method.')))
    .onError((error, context) => {
      const response = refuse(context, error);
      if (response.status === 500 && !context.req.raw.signal.aborted) onFault(error);
      return response;
    });
}

function cannotListen({ code }: NodeJS.ErrnoException, { host, port }: ServerOptions): FreestyleError {
  const causes: Record<string, string> = {
    EADDRINUSE: 'the port is in use. Choose another with --port, or --port 0 for any that is free',
    EACCES: 'the port is reserved. Choose one above 1023 with --port',
  };
  const cause = causes[code ?? ''] ?? `that is no address of this machine (${code}). Check --host`;
  return new FreestyleError('option', `Cannot listen on ${urlHost(host)}:${port}: ${cause}.`);
}

/** An address that stands for every network is none that a browser can open. */
export function urlsOf({ address, port }: AddressInfo): string[] {
  const networks = Object.values(networkInterfaces()).flatMap((entries = []) =>
    entries.flatMap((entry) => (entry.family === 'IPv4' && !entry.internal ? [entry.address] : [])),
  );
  const hosts = ['0.0.0.0', '::'].includes(address) ? ['127.0.0.1', ...networks] : [urlHost(address)];
  return hosts.map((host) => `http://${host}:${port}/`);
}

/** Serves the page and its API. It is ready to respond once this resolves. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { name, bytes, host, port, threads = Math.min(availableParallelism(), MOST_DEFAULT_THREADS) } = options;
  // Node would take an empty host to mean every network.
  if (host.trim() === '') throw new FreestyleError('option', 'The host is empty. Give an address, such as 127.0.0.1.');
  const shelf = new Shelf(name, bytes, threads);
  const server = createServer(getRequestListener(createApp(shelf, options).fetch));
  await once(server.listen(port, host), 'listening').catch((error) => {
    throw cannotListen(error, options);
  });
  await shelf.get().responder.warmUp();
  return {
    urls: urlsOf(server.address() as AddressInfo),
    close: async () => {
      server.close();
      server.closeAllConnections();
      await shelf.close();
    },
  };
}
