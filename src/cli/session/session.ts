import { createInterface } from 'node:readline';
import type { Option } from 'commander';
import { FreestyleError } from '../../core/errors.js';
import { cleanLine } from '../../text/clean-line.js';
import { paint, printLines } from '../terminal.js';
import { Battle } from './battle.js';
import { controlCommands, moveCommands, type SessionCommand } from './commands.js';
import { controlOptions, type SessionFlags, setUp } from './controls.js';

const HISTORY_SIZE = 1000;
const GREETING = 'Type a line, and Freestyle answers it. Try /again, /more and /help. Ctrl-D leaves.';

const helpLine = ({ name, argument = '', summary }: SessionCommand): string =>
  `  ${`/${name} ${argument}`.padEnd(24)}${paint('dim', summary)}`;

/** Any start of a name will do. Where it fits several, the first of `moves` wins, since those are typed most. */
function findCommand(name: string, moves: SessionCommand[], controls: SessionCommand[]): SessionCommand {
  const fits = [...moves, ...controls].filter((command) => name !== '' && command.name.startsWith(name));
  if (fits.length === 1 || moves.includes(fits[0])) return fits[0];
  if (fits.length === 0) throw new FreestyleError('option', `There is no command /${name}. /help lists them.`);
  throw new FreestyleError('option', `/${name} could be ${fits.map((fit) => `/${fit.name}`).join(' or ')}.`);
}

/** Battles on the terminal until the user leaves. `options` are those of `respond`, and `flags` their values. */
export async function runSession(flags: SessionFlags, options: readonly Option[]): Promise<void> {
  const battle = new Battle(await setUp(flags));
  const controls = controlCommands(battle, controlOptions(options));
  let isOver = false;
  const moves: SessionCommand[] = [
    ...moveCommands(battle),
    {
      name: 'help',
      summary: 'show this list; the first letters of a command will do',
      run: () => [
        ...moves.map(helpLine),
        '',
        '  A control holds until you give its name alone:',
        ...controls.map(helpLine),
      ],
    },
    {
      name: 'quit',
      summary: 'leave, as Ctrl-D and Ctrl-C do',
      run: () => {
        isOver = true;
        return [];
      },
    },
  ];

  const obey = async (line: string): Promise<string[]> => {
    const [, name, text] = /^\/(\S*)\s*(.*)/.exec(line) ?? [];
    if (name === undefined) return line === '' ? [] : battle.challenge(cleanLine(line));
    return /^\d+$/.test(name) ? battle.pick(Number(name)) : findCommand(name.toLowerCase(), moves, controls).run(text);
  };

  const names = [...moves, ...controls].map(({ name }) => `/${name} `);
  const terminal = createInterface({
    input: process.stdin,
    output: process.stdout,
    prompt: paint('dim', 'you> '),
    historySize: HISTORY_SIZE,
    removeHistoryDuplicates: true,
    completer: (line: string) => [line.startsWith('/') ? names.filter((name) => name.startsWith(line)) : [], line],
  });
  let isOpen = true;
  terminal.on('close', () => {
    isOpen = false;
  });
  console.log(paint('dim', GREETING));
  terminal.prompt();
  for await (const line of terminal) {
    const output = await obey(line.trim()).catch((error) => {
      if (error instanceof FreestyleError) return [paint('red', error.message)];
      throw error;
    });
    if (isOver) break;
    await printLines(output);
    if (isOpen) terminal.prompt(true);
  }
  terminal.close();
  if (!isOver) console.log();
}
