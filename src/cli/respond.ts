import type { Command } from 'commander';
import { FreestyleError } from '../core/errors.js';
import { type Pool, withPool } from '../core/pool.js';
import { type Answer, answerAll, answerRequest, type Request, refusalOf } from '../grammar/batch.js';
import { MOST_RESPONSES } from '../grammar/controls.js';
import type { Grammar } from '../grammar/grammar.js';
import { schemeLetters } from '../grammar/verse.js';
import { nbestLine } from '../tune/nbest.js';
import { explain } from './explain.js';
import { threadsOption, wholeNumber } from './options.js';
import { type Defaults, requestOf } from './request-line.js';
import { addRespondOptions, openResponder, type RespondFlags } from './respond-options.js';
import { note, printLines } from './terminal.js';

interface Flags extends RespondFlags {
  readonly count?: number;
  readonly scheme?: string;
  readonly json?: boolean;
  readonly explain?: boolean;
  readonly nbest?: boolean;
  readonly threads?: number;
}

/** Lines answered before any is printed. */
const BATCH = 1024;

function render(
  { challenge, count = 1, scheme }: Request,
  { responses, refusal }: Answer,
  grammar: Grammar,
  flags: Flags,
  id = 0,
): string[] {
  if (flags.nbest) return responses.map(({ text, features, score }) => nbestLine(id, text, features, score));
  if (flags.json) return [JSON.stringify({ challenge, responses, error: refusal?.message })];
  const lines = responses.flatMap((response) => [
    response.text,
    ...(flags.explain ? explain(response, grammar.weights) : []),
  ]);
  const isOneLine = lines.length === 1 && count === 1 && scheme === undefined;
  return isOneLine ? lines : [...lines, ''];
}

/** A line that is blank or cannot be read has its answer already. */
function parseLine(line: string, defaults: Defaults): { request: Request; answer?: Answer } {
  try {
    return { request: requestOf(line, defaults), answer: line.trim() === '' ? { responses: [] } : undefined };
  } catch (error) {
    return { request: { challenge: line }, answer: refusalOf(error) };
  }
}

async function answerInput(pool: Pool, grammar: Grammar, defaults: Defaults, flags: Flags): Promise<void> {
  const { streamLines } = await import('../corpus/line-stream.js');
  let lineNumber = 0;
  for await (const lines of streamLines(process.stdin, 'standard input')) {
    while (lines.length > 0) {
      const parsed = lines.splice(0, BATCH).map((line) => parseLine(line, defaults));
      const answers = await answerAll(
        pool,
        grammar,
        parsed.flatMap(({ request, answer }) => (answer ? [] : [request])),
      );
      const output = parsed.flatMap(({ request, answer = answers.shift() as Answer }) => {
        lineNumber++;
        if (answer.refusal) {
          note(`freestyle: standard input, line ${lineNumber}: ${answer.refusal.message}`);
          process.exitCode = 1;
        }
        return render(request, answer, grammar, flags, lineNumber - 1);
      });
      await printLines(output);
    }
  }
}

async function run(words: string[], flags: Flags, command: Command): Promise<void> {
  if (words.length === 0 && process.stdin.isTTY && process.stdout.isTTY && !flags.json && !flags.nbest)
    return (await import('./session/session.js')).runSession(flags, command.options);
  const { count, scheme, threads } = flags;
  if (scheme !== undefined) schemeLetters(scheme);
  const { grammar, controls } = await openResponder(flags);
  const defaults = { ...controls, count, scheme };
  if (words.length === 0) return withPool({ threads }, (pool) => answerInput(pool, grammar, defaults, flags));
  const request = { ...defaults, challenge: words.join(' ') };
  const answer = answerRequest(grammar, request);
  if (answer.refusal) throw new FreestyleError(answer.refusal.code, answer.refusal.message);
  await printLines(render(request, answer, grammar, flags));
}

export function define(command: Command): void {
  command
    .argument('[challenge...]', 'the line to answer (default: a live session, or each line that is piped in)')
    .option('-n, --count <count>', 'give this many different responses', wholeNumber(1, MOST_RESPONSES))
    .addOption(command.createOption('--scheme <letters>', 'write a whole verse, such as AABB').conflicts('count'));
  addRespondOptions(command)
    .option('--json', 'print one JSON line a challenge, with feature scores and word links')
    .option('--explain', 'show the derivation and the score of each response')
    .addOption(
      command
        .createOption('--nbest', 'print "id ||| text ||| features ||| score" lines, for rerank')
        .conflicts(['json', 'explain', 'scheme']),
    )
    .addOption(threadsOption())
    .action(run);
}
