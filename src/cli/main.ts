#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, Help } from 'commander';
import { FreestyleError } from '../core/errors.js';
import { COMMANDS } from './commands.js';

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`freestyle: Cannot write the output: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

const { version, description } = createRequire(import.meta.url)('../../package.json');
const program = new Command('freestyle').description(description).version(version);
const [first, second] = process.argv.slice(2);
const wanted = first === 'help' ? second : first;

for (const { name, group, summary, example, load } of COMMANDS) {
  const command = program
    .command(name)
    .helpGroup(`${group}:`)
    .description(summary)
    .addHelpText('after', `\nExample:\n  ${example}`);
  if (name === wanted) (await load()).define(command);
}

program.commandsGroup('Help:').helpCommand('help [command]', "Show a command's options");

// Set last, so that the commands' own help does not inherit it.
program.configureHelp({
  subcommandTerm: (command) => command.name(),
  formatItem(term, width, summary, help) {
    const item = Help.prototype.formatItem.call(this, term, width, summary, help);
    const example = COMMANDS.find(({ name }) => name === term)?.example;
    return example ? `${item}\n${' '.repeat(width + 4)}$ ${example}` : item;
  },
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof FreestyleError)) throw error;
  console.error(`freestyle: ${error.message}`);
  process.exitCode = 1;
}
