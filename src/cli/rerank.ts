import type { Command } from 'commander';
import { counted } from '../core/counted.js';
import { FreestyleError } from '../core/errors.js';
import { displayName, STANDARD_INPUT } from '../core/files.js';
import { filledLength } from '../core/lists.js';
import { seededRandom } from '../core/random.js';
import { readLines } from '../corpus/text-file.js';
import { bleu, corpusBleu, sumCounts } from '../evaluate/bleu.js';
import { linesFor } from '../evaluate/line-files.js';
import { CONSENSUS } from '../tune/added-features.js';
import { chooseOracle } from '../tune/corpus-search.js';
import { weightLines } from '../tune/nbest.js';
import { PRO_DEFAULTS, type ProSettings } from '../tune/pro.js';
import { chooseBest, learnWeights, type PreparedLists } from '../tune/rerank.js';
import { checkWeights, type RerankInputs, readLists, readNbest, readWeights } from '../tune/rerank-files.js';
import { realNumber, seedOption, wholeNumber } from './options.js';
import { note, printLines } from './terminal.js';

const NBEST = 'lines of "id ||| text ||| features"';
const REFERENCES = 'files with one reference line for each list';

const printChosen = ({ lists }: PreparedLists, places: readonly number[]): Promise<void> =>
  printLines(lists.map(({ texts }, list) => texts[places[list]]));

const withSource = (command: Command): Command =>
  command
    .option('--source <file>', 'the input line of each list, for the untranslated-word and IBM-1 features')
    .option('--parallel <files...>', 'more text for IBM-1 to learn from: a source file and a target file');

async function learn(
  path: string,
  references: string[],
  options: RerankInputs & ProSettings & { seed: number },
): Promise<void> {
  const prepared = await readLists(await readNbest(path), { ...options, references });
  const { weights, score } = learnWeights(prepared, options, seededRandom(options.seed));
  const { lists } = prepared;
  const [before, after] = [bleu(sumCounts(lists.map(({ counts }) => counts[0]))), score].map((each) => each.toFixed(2));
  note(`BLEU on ${counted(lists.length, 'list')}: ${before} for the first candidates, ${after} with the new weights.`);
  await printLines(weightLines(weights));
}

async function apply(path: string, options: RerankInputs & { weights?: string; consensus?: boolean }): Promise<void> {
  const nbest = await readNbest(path);
  const even = (options.consensus ? [CONSENSUS.name] : nbest.names).map((name) => [name, 1] as const);
  const weights = options.weights === undefined ? new Map(even) : await readWeights(options.weights, nbest);
  const plain = [...weights.keys()].every((name) => nbest.names.includes(name));
  const prepared = await readLists(nbest, { ...options, plain });
  if (options.weights !== undefined) checkWeights(weights, prepared.names, options.weights);
  const unweighted = options.consensus ? [] : nbest.names.filter((name) => !weights.has(name));
  if (unweighted.length > 0) note(`These features have no weight, and count for nothing: ${unweighted.join(', ')}.`);
  await printChosen(prepared, chooseBest(prepared, weights));
}

async function oracle(path: string, references: string[]): Promise<void> {
  const prepared = await readLists(await readNbest(path), { references, plain: true });
  await printChosen(prepared, chooseOracle(prepared.lists));
}

async function score(output: string, references: string[]): Promise<void> {
  const [first, ...others] = references.length > 0 ? [output, ...references] : [STANDARD_INPUT, output];
  if (references.length === 0 && process.stdin.isTTY) {
    throw new FreestyleError('option', 'Give the chosen lines and then their references, or pipe the lines in.');
  }
  const files = await Promise.all([first, ...others].map(readLines));
  const count = Math.max(...files.map(filledLength));
  if (count === 0) throw new FreestyleError('input', `${displayName(first)} is empty. Give the lines to score.`);
  const [lines, ...columns] = [first, ...others].map((path, at) =>
    linesFor(files[at], count, displayName(path), 'sentence'),
  );
  const byLine = lines.map((_, at) => columns.map((column) => column[at]));
  await printLines([corpusBleu(lines, byLine).toFixed(2)]);
}

export function define(command: Command): void {
  const { samples, margin, keep, rate, epochs } = PRO_DEFAULTS;
  withSource(command.command('learn'))
    .description('Learn weights by pairwise ranking (PRO), and print them')
    .argument('<nbest>', NBEST)
    .argument('<references...>', REFERENCES)
    .option('--plain', "use only the lists' own features, and no vote")
    .option('--samples <count>', 'pairs drawn from each list (tau)', wholeNumber(1, 1e6), samples)
    .option('--margin <gap>', 'least difference in smoothed BLEU within a pair (alpha)', realNumber(0, 1), margin)
    .option('--keep <count>', 'pairs kept from each list (xi)', wholeNumber(1, 1e4), keep)
    .option('--rate <step>', "the perceptron's step (eta)", realNumber(1e-9, 1e9), rate)
    .option('--epochs <count>', 'passes over the lists', wholeNumber(1, 1000), epochs)
    .addOption(seedOption())
    .action(learn);
  const applying = withSource(command.command('apply'));
  applying
    .description('Print the best line of each list')
    .argument('<nbest>', NBEST)
    .option('-w, --weights <file>', 'weights from "rerank learn" (default: the same for every feature)')
    .addOption(applying.createOption('--consensus', 'choose by minimum Bayes risk alone').conflicts('weights'))
    .action(apply);
  command
    .command('oracle')
    .description('Print the lines that a reranker who knew the references would choose')
    .argument('<nbest>', NBEST)
    .argument('<references...>', REFERENCES)
    .action(oracle);
  command
    .command('score')
    .description('Print the BLEU of chosen lines')
    .usage('[lines] <references...>')
    .argument('<lines>', 'the chosen lines; if this is the only file, it is the references, and the lines are piped in')
    .argument('[references...]', 'files with one reference for each line')
    .action(score);
}
