import { type Command, InvalidArgumentError, Option } from 'commander';
import { MOST_BEAM } from '../decode/decoder.js';
import type { Weights } from '../decode/feature.js';
import { type Controls, MOST_SYLLABLES, MOST_TEMPERATURE } from '../grammar/controls.js';
import { loadGrammar } from '../grammar/files.js';
import type { Grammar } from '../grammar/grammar.js';
import { realNumber, repeatable, seedOption, wholeNumber } from './options.js';

export interface RespondFlags extends Omit<Controls, 'block' | 'history' | 'count'> {
  readonly grammar?: string;
  /** Paths. */
  readonly block?: readonly string[];
  readonly weight?: Weights;
}

function weight(text: string, earlier: Weights = {}): Weights {
  const [, name, value] = /^(\w+)=(.+)$/.exec(text) ?? [];
  if (!Number.isFinite(Number(value))) throw new InvalidArgumentError('Write it as NAME=NUMBER, such as pickUp=5.');
  return { ...earlier, [name]: Number(value) };
}

export const grammarOption = (): Option =>
  new Option('-g, --grammar <file>', 'the grammar (default: the starter grammar)');

/** Gives a command a grammar, and the controls of its responses. */
export const addRespondOptions = (command: Command): Command =>
  command
    .addOption(grammarOption())
    .option('--end-with <word>', 'end with this word')
    .option('--include <word>', 'use this word; may be repeated', repeatable)
    .option('--syllables <count>', 'have exactly this many syllables', wholeNumber(1, MOST_SYLLABLES))
    .option('--topic <words>', 'stay near these words')
    .option('--temperature <number>', 'how much is left to chance; try 1 (default: 0)', realNumber(0, MOST_TEMPERATURE))
    .addOption(seedOption())
    .option('--explicit', 'allow slurs and explicit words')
    .option('--block <file>', 'never use the words in this file', repeatable)
    .option('--beam <size>', 'search wider (slower) or narrower', wholeNumber(1, MOST_BEAM))
    .option('--weight <name=number>', "change a feature's weight; may be repeated", weight);

/** The grammar and the controls that those options name. */
export async function openResponder(flags: RespondFlags): Promise<{ grammar: Grammar; controls: Controls }> {
  const { endWith, include, syllables, topic, temperature, seed, explicit, beam } = flags;
  const grammar = (await loadGrammar(flags.grammar)).withWeights(flags.weight ?? {});
  const block = flags.block && (await Promise.all(flags.block.map((await import('../corpus/text-file.js')).readText)));
  return { grammar, controls: { endWith, include, syllables, topic, temperature, seed, explicit, beam, block } };
}
