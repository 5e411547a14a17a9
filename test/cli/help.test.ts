import { expect, test } from 'vitest';
import { COMMANDS } from '../../src/cli/commands.js';
import { freestyle } from '../support/cli.js';

test('--help groups the commands, main ones first, each with an example', () => {
  const { stdout, status } = freestyle(['--help']);
  expect(status).toBe(0);
  expect(stdout.match(/^\w+ commands(?=:$)/gm)).toEqual(['Main commands', 'Corpus commands', 'Research commands']);
  for (const { name, group, example } of COMMANDS) {
    expect(example).toContain(`freestyle ${name}`);
    expect(stdout.split('\n\n').find((section) => section.startsWith(group))).toContain(`$ ${example}`);
  }
});

test("a command's help gives its options and its example, by either route", () => {
  const { stdout } = freestyle(['help', 'serve']);
  expect(stdout).toMatch(/--port.*Example:\n {2}freestyle serve/s);
  expect(freestyle(['serve', '--help']).stdout).toBe(stdout);
});
