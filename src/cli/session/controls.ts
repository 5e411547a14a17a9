import { InvalidArgumentError, type Option } from 'commander';
import { FreestyleError } from '../../core/errors.js';
import type { Grammar } from '../../grammar/grammar.js';
import { schemeLetters } from '../../grammar/verse.js';
import type { Defaults } from '../request-line.js';
import { openResponder, type RespondFlags } from '../respond-options.js';

export interface SessionFlags extends RespondFlags {
  readonly count?: number;
  readonly scheme?: string;
  readonly explain?: boolean;
  /** The session blocks words where the command line names files of them. */
  readonly blockedWords?: readonly string[];
}

/** The options of `respond` that mean nothing here, or that a command of the session stands in for. */
const LEFT_OUT = ['json', 'nbest', 'threads', 'block'];

export const controlOptions = (options: readonly Option[]): Option[] =>
  options.filter((option) => !LEFT_OUT.includes(option.name()));

/** What an option becomes when it is typed as a command. With no text, a switch flips and any other is cleared. */
export function changeOf(option: Option, text: string, flags: SessionFlags): SessionFlags {
  const name = option.attributeName() as keyof SessionFlags;
  if (option.isBoolean()) {
    if (!['', 'on', 'off'].includes(text)) throw new FreestyleError('option', 'Give on, off or nothing.');
    return { [name]: (text === '' ? !flags[name] : text === 'on') || undefined };
  }
  if (text === '') return { [name]: option.defaultValue };
  try {
    return { [name]: option.parseArg ? option.parseArg(text, flags[name]) : text };
  } catch (error) {
    throw error instanceof InvalidArgumentError ? new FreestyleError('option', error.message) : error;
  }
}

/** The flags in force, with the grammar and controls that they name. */
export interface Setup {
  readonly flags: SessionFlags;
  readonly grammar: Grammar;
  readonly defaults: Defaults;
}

export async function setUp(flags: SessionFlags): Promise<Setup> {
  const { count, scheme, blockedWords = [] } = flags;
  if (scheme !== undefined) schemeLetters(scheme);
  const { grammar, controls } = await openResponder(flags);
  const block = [...(controls.block ?? []), ...blockedWords];
  return { flags, grammar, defaults: { ...controls, count, scheme, block } };
}

export function describeControls(options: readonly Option[], flags: SessionFlags): string {
  const show = (value: unknown): string =>
    value?.constructor === Object
      ? Object.entries(value)
          .map((entry) => entry.join('='))
          .join(' ')
      : [value].flat().join(' ');
  const settings = options.flatMap((option) => {
    const value = flags[option.attributeName() as keyof SessionFlags];
    if (value === option.defaultValue) return [];
    return [option.isBoolean() ? option.name() : `${option.name()} ${show(value)}`];
  });
  const blocked = [...(flags.block ?? []), ...(flags.blockedWords ?? [])];
  if (blocked.length > 0) settings.push(`block ${show(blocked)}`);
  return settings.length > 0 ? `Controls: ${settings.join(', ')}` : 'No controls are set.';
}
