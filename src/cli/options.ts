import { InvalidArgumentError, Option } from 'commander';
import { describeRange, isInRange } from '../core/check.js';
import { MOST_THREADS } from '../core/job.js';

const numberParser =
  (isReal: boolean) =>
  (least: number, most?: number) =>
  (text: string): number => {
    const range = { least, most, isReal };
    if (text.trim() !== '' && isInRange(Number(text), range)) return Number(text);
    throw new InvalidArgumentError(`Give ${describeRange(range)}.`);
  };

export const wholeNumber = numberParser(false);
export const realNumber = numberParser(true);

/** The parser of an option that may be given several times. */
export const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const threadsOption = (): Option =>
  new Option('--threads <count>', 'worker threads (default: one a core)').argParser(wholeNumber(1, MOST_THREADS));

export const seedOption = (): Option =>
  new Option('--seed <number>', 'seed of the random choices').argParser(wholeNumber(0)).default(1);
