import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BIN, scratchFolder } from '../support/cli.js';

const PROMPT = 'you> ';
const TRAIN = 'I wrote this on the back of a midnight train';
const COLOUR = /\p{Cc}\[[\d;]*m/u;
const [YELLOW, UP, CTRL_W, CTRL_C, CTRL_D] = ['\x1b[33m', '\x1b[A', '\x17', '\x03', '\x04'];

const scratch = scratchFolder();
const hasScript = /util-linux/.test(spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout ?? '');

/** Opens the session on a pseudo-terminal. */
async function openSession(options = '', variables = {}) {
  const env = { PATH: process.env.PATH, TERM: 'xterm-256color', NODE: process.execPath, BIN, ...variables };
  const command = `exec "$NODE" "$BIN" respond ${options}`;
  const child = spawn('script', ['-qefc', command, '/dev/null'], { env, cwd: scratch('.') });
  onTestFinished(() => void child.kill());
  const closed = once(child, 'close');
  let screen = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    screen += text;
  });
  /** The lines between what was typed and the next prompt. */
  const reply = async (from: number) => {
    const plain = () => stripVTControlCharacters(screen.slice(from));
    while (!(plain().includes('\n') && plain().endsWith(PROMPT))) await once(child.stdout, 'data');
    return plain()
      .split('\n')
      .slice(1, -1)
      .map((line) => line.trim());
  };
  await reply(0);
  return {
    screen: () => screen,
    enter: (keys: string) => {
      child.stdin.write(`${keys}\r`);
      return reply(screen.length);
    },
    leave: async (keys: string) => {
      child.stdin.write(keys);
      return (await closed)[0];
    },
  };
}

describe.skipIf(!hasScript)('the session', () => {
  test('answers in colour, recalls and edits lines, and never repeats itself', async () => {
    const session = await openSession();
    const answers = await session.enter(TRAIN);
    expect(session.screen()).toContain(YELLOW);
    for (const keys of [UP, UP, '/again', '/a']) answers.push(...(await session.enter(keys)));
    expect(new Set(answers).size).toBe(5);
    await session.enter(`${UP}${UP}${UP}${CTRL_W}bus`);
    expect((await session.enter('/verse')).slice(-3, -1)).toEqual([answers[4], TRAIN.replace('train', 'bus')]);
    expect(await session.leave(CTRL_D)).toBe(0);
  });

  test('lists and takes alternatives, explains, and saves without replacing other files', async () => {
    const session = await openSession();
    expect(await session.enter('/again')).toEqual(['Give a line first.']);
    const [first] = await session.enter(TRAIN);
    const more = async () => (await session.enter('/more 3')).map((line) => line.replace(/^\/\d /, ''));
    const [earliest, earlier, offered] = [await more(), await more(), await more()];
    expect(new Set([first, ...earliest, ...earlier, ...offered]).size).toBe(10);
    expect(await session.enter('/2')).toEqual([offered[1]]);
    expect((await session.enter('/why')).join('\n')).toMatch(/A → .*train.*score/s);

    scratch('battle.txt', 'mine');
    expect(await session.enter('/save battle.txt')).toEqual([expect.stringMatching(/there already/)]);
    expect(await session.enter('/save')).toEqual(['Saved 2 lines to battle-2.txt.']);
    await session.enter('one more line to take back');
    await session.enter('/undo');
    expect(await session.enter('/save')).toEqual(['Saved 2 lines to battle-2.txt.']);
    await session.enter('/new');
    await session.enter(TRAIN);
    expect(await session.enter('/save')).toEqual(['Saved 2 lines to battle-3.txt.']);
    expect(readFileSync(scratch('battle.txt'), 'utf8')).toBe('mine');
    expect(readFileSync(scratch('battle-2.txt'), 'utf8')).toBe(`${TRAIN}\n${offered[1]}\n`);
    expect(await session.leave('/quit\r')).toBe(0);
  });

  test('takes the controls of respond, survives mistakes, and honours NO_COLOR', async () => {
    const session = await openSession('--include money', { NO_COLOR: '1' });
    expect(await session.enter('/end rain')).toEqual(['Controls: end-with rain, include money']);
    expect(await session.enter(TRAIN)).toEqual([expect.stringMatching(/money.* rain$/i)]);
    await session.enter('/block rain');
    const mistakes = {
      '/again': /blocked/,
      '/syllables lots': /whole number/,
      '/t 1': /could be/,
      '/dance': /no command/,
      '/7': /no alternative/,
      '/grammar lost.itg': /Cannot read/,
      '???': /no words/,
    };
    for (const [line, message] of Object.entries(mistakes))
      expect(await session.enter(line)).toEqual([expect.stringMatching(message)]);
    expect(await session.enter('/reset')).toEqual(['Controls: include money']);
    expect(await session.enter('/include')).toEqual(['No controls are set.']);
    await session.enter('/scheme AABB');
    expect(await session.enter(TRAIN)).toHaveLength(4);
    expect((await session.enter('/help')).join('\n')).toMatch(/\/save.*\/temperature/s);
    expect(await session.leave(`half a line${CTRL_C}`)).toBe(0);
    expect(session.screen()).not.toMatch(COLOUR);
  });
});

test('a bot that writes one line to a pipe gets its answer at once', async () => {
  const bot = spawn(process.execPath, [BIN, 'respond']);
  for (const line of [TRAIN, JSON.stringify({ challenge: TRAIN, endWith: 'rain' })]) {
    bot.stdin.write(`${line}\n`);
    expect(String(await once(bot.stdout, 'data'))).toMatch(line === TRAIN ? /^\w.* \S+\n$/ : / rain\n$/);
  }
  bot.stdin.end();
  expect(await once(bot, 'close')).toEqual([0, null]);
});
