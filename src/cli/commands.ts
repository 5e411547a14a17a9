import type { Command } from 'commander';

export interface CommandEntry {
  readonly name: string;
  readonly group: string;
  readonly summary: string;
  readonly example: string;
  /** Only the command that runs is loaded, which keeps start-up short. */
  readonly load: () => Promise<{ define(command: Command): void }>;
}

export const COMMANDS: readonly CommandEntry[] = [
  {
    name: 'corpus',
    group: 'Corpus commands',
    summary: 'Print lyrics as Freestyle reads them, and what it drops',
    example: 'freestyle corpus lyrics/ > clean.txt',
    load: () => import('./corpus.js'),
  },
];
