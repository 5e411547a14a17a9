import { InvalidArgumentError, Option } from 'commander';

function numberParser(kind: string, isKind: (value: number) => boolean) {
  return (least: number, most = Infinity) =>
    (text: string): number => {
      const value = text.trim() === '' ? Number.NaN : Number(text);
      if (isKind(value) && value >= least && value <= most) return value;
      throw new InvalidArgumentError(
        `Give ${kind} ${most === Infinity ? `of at least ${least}` : `from ${least} to ${most}`}.`,
      );
    };
}

export const wholeNumber = numberParser('a whole number', Number.isSafeInteger);
export const realNumber = numberParser('a number', Number.isFinite);

/** The parser of an option that may be given several times. */
export const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const threadsOption = (): Option =>
  new Option('--threads <count>', 'worker threads (default: one a core)').argParser(wholeNumber(1, 256));

export const seedOption = (): Option =>
  new Option('--seed <number>', 'seed of the random choices').argParser(wholeNumber(0)).default(1);
