import { type Command, Option } from 'commander';
import { STRATEGIES } from '../markup/strategies.js';
import { wholeNumber } from './options.js';

/** The flags are a `MarkupOptions`. */
export const addMarkupOptions = (command: Command): Command =>
  command
    .addOption(new Option('--strategy <name>', 'how tags follow the word links').choices(STRATEGIES).default('cms'))
    .option('--max-gap <words>', 'mark up to this many bare words between two with the same tags', wholeNumber(0), 0);
