import type { Option } from 'commander';
import { checkNumber } from '../../core/check.js';
import { FreestyleError } from '../../core/errors.js';
import { MOST_RESPONSES } from '../../grammar/controls.js';
import { Exchange } from '../../grammar/exchange.js';
import type { Battle } from './battle.js';
import { changeOf, describeControls, type SessionFlags, setUp } from './controls.js';
import { Saver, typedPath } from './save.js';

const ALTERNATIVES = 5;

export interface SessionCommand {
  readonly name: string;
  readonly argument?: string;
  readonly summary: string;
  /** Takes what follows the name, and gives the lines to print. */
  readonly run: (text: string) => string[] | Promise<string[]>;
}

export function moveCommands(battle: Battle): SessionCommand[] {
  let saver = new Saver();
  return [
    { name: 'again', summary: 'try the last challenge again', run: () => battle.again() },
    {
      name: 'more',
      argument: '[count]',
      summary: 'list alternatives; /1, /2 and so on take one',
      run: (text) => {
        const count = Number(text || ALTERNATIVES);
        checkNumber('count', count, { least: 1, most: MOST_RESPONSES });
        return battle.more(count);
      },
    },
    { name: 'why', summary: 'show the derivation and score of the last response', run: () => battle.why() },
    { name: 'verse', summary: 'show the whole exchange', run: () => battle.verse() },
    {
      name: 'undo',
      summary: 'take back the last challenge and its response',
      run: () => {
        const { challenge } = battle.lastRound;
        battle.startFrom(battle.exchange.withoutLastRound());
        return [`Took back "${challenge}".`];
      },
    },
    {
      name: 'save',
      argument: '[file]',
      summary: 'save the exchange as text',
      run: async (text) => {
        const { transcript, lines } = battle.exchange;
        if (lines.length === 0) throw new FreestyleError('input', 'There is nothing to save yet. Give a line first.');
        return [`Saved ${lines.length} lines to ${await saver.save(transcript, text)}.`];
      },
    },
    {
      name: 'new',
      summary: 'forget the exchange and start afresh',
      run: () => {
        battle.startFrom(new Exchange());
        saver = new Saver();
        return ['A new battle.'];
      },
    },
  ];
}

/** A command for each option of `respond`, and a few that look after them all. */
export function controlCommands(battle: Battle, options: readonly Option[]): SessionCommand[] {
  const first = battle.setup.flags;
  const describe = (): string[] => [describeControls(options, battle.setup.flags)];
  const use = async (flags: SessionFlags): Promise<string[]> => {
    battle.setup = await setUp(flags);
    return describe();
  };
  const change = (changes: SessionFlags): Promise<string[]> => use({ ...battle.setup.flags, ...changes });
  return [
    ...options.map((option) => ({
      name: option.name(),
      argument: /<.*>/.exec(option.flags)?.[0],
      summary: option.description,
      run: (text: string) =>
        change(changeOf(option, option.name() === 'grammar' ? typedPath(text) : text, battle.setup.flags)),
    })),
    {
      name: 'block',
      argument: '<words>',
      summary: 'never use these words',
      run: (text) => change({ blockedWords: text ? [...(battle.setup.flags.blockedWords ?? []), text] : [] }),
    },
    { name: 'controls', summary: 'show the controls that are set', run: describe },
    { name: 'reset', summary: 'put the controls back as they began', run: () => use(first) },
  ];
}
