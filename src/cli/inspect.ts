import { type Command, Option } from 'commander';
import { loadGrammar } from '../grammar/files.js';
import { arpaText, rhymeLines, ruleLines, summaryLines } from '../grammar/inspect.js';
import { printLines } from './terminal.js';

interface Flags {
  readonly word?: string;
  readonly rhymes?: string;
  readonly rules?: boolean;
  readonly arpa?: boolean;
  readonly explicit?: boolean;
}

async function run(path: string | undefined, { word, rhymes, rules, arpa, explicit = false }: Flags): Promise<void> {
  const grammar = await loadGrammar(path);
  if (arpa) return printLines(arpaText(grammar));
  if (rhymes !== undefined) return printLines(rhymeLines(grammar, rhymes, explicit));
  return printLines(rules || word !== undefined ? ruleLines(grammar, word) : summaryLines(grammar));
}

export function define(command: Command): void {
  const views = [
    new Option('--word <words>', 'list the rules that rewrite a word or phrase'),
    new Option('--rhymes <word>', "list a word's rhymes, best first"),
    new Option('--rules', 'export all rules as text'),
    new Option('--arpa', 'export the language model in ARPA format'),
  ];
  for (const view of views)
    command.addOption(view.conflicts(views.filter((other) => other !== view).map((other) => other.name())));
  command
    .argument('[grammar]', 'the grammar file (default: the starter grammar)')
    .option('--explicit', 'list explicit rhymes too')
    .action(run);
}
