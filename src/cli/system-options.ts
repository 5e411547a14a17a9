import { basename } from 'node:path';
import type { Command } from 'commander';
import { FreestyleError } from '../core/errors.js';
import { displayName } from '../core/files.js';
import type { Challenge } from '../evaluate/challenges.js';
import type { NamedGrammar } from '../evaluate/evaluate.js';
import { REFERENCE_NAME, type Run, readRun } from '../evaluate/run.js';
import { MOST_TEMPERATURE } from '../grammar/controls.js';
import { loadGrammar } from '../grammar/files.js';
import { realNumber, repeatable, seedOption, threadsOption } from './options.js';

export interface SystemFlags {
  readonly grammar?: readonly string[];
  readonly responses?: readonly string[];
  readonly temperature?: number;
  readonly explicit?: boolean;
  readonly seed: number;
  readonly threads?: number;
}

export const CHALLENGES_HELP = 'text, TSV, CSV or JSON Lines: challenges, with the lines that followed them if known';
export const STARTER_NAME = 'starter';

/** Gives a command challenges as its argument, and the systems that answer them. */
export const addSystemOptions = (command: Command): Command =>
  command
    .argument('<challenges>', CHALLENGES_HELP)
    .option('-g, --grammar <file>', 'a grammar; may be repeated (default: the starter grammar)', repeatable)
    .option('--responses <file>', "another system's responses, one a line; may be repeated", repeatable)
    .option('--temperature <number>', 'how much the grammars leave to chance', realNumber(0, MOST_TEMPERATURE))
    .option('--explicit', 'let the grammars use slurs and explicit words')
    .addOption(seedOption())
    .addOption(threadsOption());

export const systemPaths = ({ grammar = [], responses = [] }: SystemFlags): string[] => [...grammar, ...responses];

/** A system is named by its file, with the folder only where that is needed to tell two apart. */
export async function openSystems(
  flags: SystemFlags,
  challenges: readonly Challenge[],
): Promise<{ grammars: NamedGrammar[]; files: Run[] }> {
  const paths = systemPaths(flags);
  if (paths.length === 0) return { grammars: [{ name: STARTER_NAME, grammar: await loadGrammar() }], files: [] };
  const twice = paths.find((path, at) => paths.indexOf(path) < at);
  if (twice !== undefined) throw new FreestyleError('option', `${displayName(twice)} is given twice. Give it once.`);
  const nameOf = (path: string): string => {
    const isShared = paths.some((other) => other !== path && basename(other) === basename(path));
    const name = displayName(isShared ? path : basename(path));
    return name === REFERENCE_NAME ? `${name} (file)` : name;
  };
  const open = async (path: string): Promise<NamedGrammar> => ({
    name: nameOf(path),
    grammar: await loadGrammar(path),
  });
  return {
    grammars: await Promise.all((flags.grammar ?? []).map(open)),
    files: await Promise.all((flags.responses ?? []).map((path) => readRun(nameOf(path), path, challenges))),
  };
}
