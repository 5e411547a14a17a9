import { basename } from 'node:path';
import type { Command } from 'commander';
import { readShared } from '../core/files.js';
import { STARTER } from '../grammar/files.js';
import { startServer } from '../web/server.js';
import { repeatable, wholeNumber } from './options.js';
import { grammarOption } from './respond-options.js';
import { note, printLines } from './terminal.js';

const LOOPBACK = '127.0.0.1';
const DEFAULT_PORT = 8080;

interface Flags {
  readonly grammar?: string;
  readonly host: string;
  readonly port: number;
  readonly allowHost?: readonly string[];
  readonly threads?: number;
}

async function run({ grammar = STARTER, ...flags }: Flags): Promise<void> {
  const server = await startServer({
    ...flags,
    name: basename(grammar),
    bytes: readShared(grammar),
    onFault: console.error,
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, server.close);
  await printLines([`Freestyle is at ${server.urls.join(' and ')}`]);
  if (![LOOPBACK, 'localhost', '::1'].includes(flags.host)) note('Anyone who can reach that address can use it.');
  if (process.stderr.isTTY) note('Press Ctrl-C to stop.');
}

export function define(command: Command): void {
  command
    .addOption(grammarOption())
    .option('--port <number>', 'the port, or 0 for any that is free', wholeNumber(0, 65535), DEFAULT_PORT)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets other machines in', LOOPBACK)
    .option('--allow-host <name>', 'also answer to this name, as behind a proxy; may be repeated', repeatable)
    .option('--threads <count>', 'threads that respond (default: one a core, up to 4)', wholeNumber(1, 256))
    .action(run);
}
