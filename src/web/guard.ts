// Other sites can reach a local server through the user's browser: directly, or by pointing a name of theirs at it.
import type { HttpBindings } from '@hono/node-server';
import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { Refusal } from './refusal.js';

const LOOPBACK_NAMES = ['localhost', '127.0.0.1', '[::1]'];

/** An address or name as it stands in a URL. */
export const urlHost = (address: string): string => (address.includes(':') ? `[${address}]` : address);

const parseUrl = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);

/** Lets a request in if it names this machine or one of `names`, and comes from no page but the server's own. */
export function ownSiteOnly(names: readonly string[]): MiddlewareHandler<{ Bindings: HttpBindings }> {
  const known = [...LOOPBACK_NAMES, ...names.map((name) => parseUrl(`http://${name}`)?.hostname)];
  return (context, next) => {
    const { headers, socket } = context.env.incoming;
    const target = parseUrl(`http://${headers.host}`);
    const reached = urlHost(socket.localAddress?.replace(/^::ffff:/, '') ?? '');
    if (!target || !(known.includes(target.hostname) || target.hostname === reached))
      throw new Refusal('forbidden', 'This server does not go by that name. Start it with --allow-host NAME.');
    if (headers.origin !== undefined && parseUrl(headers.origin)?.host !== target.host)
      throw new Refusal('forbidden', 'Pages of other sites may not use this server.');
    return next();
  };
}

export const atMost = (bytes: number, remedy: string): MiddlewareHandler =>
  bodyLimit({
    maxSize: bytes,
    onError: () => {
      throw new Refusal('size', `That is more than the limit of ${bytes / 1e6} MB. ${remedy}`);
    },
  });

/** The page runs its own script and styles, talks to its own server, and can turn no text into markup. */
const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'font', 'img', 'connect'].map((kind) => `${kind}-src 'self'`),
  ...['base-uri', 'form-action', 'frame-ancestors'].map((kind) => `${kind} 'none'`),
  "require-trusted-types-for 'script'",
].join('; ');

const HEADERS = new Map([
  ['content-security-policy', POLICY],
  ['cross-origin-resource-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
  ['cache-control', 'no-store'],
]);

export const safeHeaders: MiddlewareHandler = (context, next) => {
  for (const [name, value] of HEADERS) context.header(name, value);
  return next();
};
