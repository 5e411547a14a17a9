import { FreestyleError } from '../core/errors.js';
import { type EmbeddingSettings, MODELS } from '../embed/settings.js';

/** One value of one setting, tried with the best found so far for the others. */
export interface Attempt {
  readonly setting: keyof EmbeddingSettings;
  readonly settings: EmbeddingSettings;
  /** 0 if training diverged. */
  readonly score: number;
}

export interface SearchPlan {
  readonly start: EmbeddingSettings;
  /** The settings that the user chose, which stay. */
  readonly fixed: Partial<EmbeddingSettings>;
  readonly score: (settings: EmbeddingSettings) => Promise<number>;
  readonly onRound?: (done: number, total: number) => void;
}

/** A change must gain this much, or it is taken for noise and not worth its time. */
const LEAST_GAIN = 0.003;
/** Until their own turn, which is the last, the epochs are cut by this factor. */
const HASTE = 3;
/** A trial that would take longer than this many runs with the first settings gets fewer epochs still. */
const MOST_COST = 4;

/** In proportion to the time of one epoch: each target takes three passes over a row, and each context word two. */
function epochCost({ model, dimensions, window, negatives }: EmbeddingSettings): number {
  const [targets, context] = [3 * (negatives + 1), window + 1];
  return dimensions * (model === 'cbow' ? targets + 2 * context : context * (targets + 2));
}

/** Those that make later trials slow come last. */
const VALUES: readonly [keyof EmbeddingSettings, readonly (number | string)[]][] = [
  ['window', [2, 5, 15, 40]],
  ['learningRate', [0.01, 0.025, 0.075, 0.25]],
  ['samplingExponent', [-0.25, 0, 0.5, 0.75, 1]],
  ['minCount', [1, 2, 4]],
  ['model', MODELS],
  ['negatives', [5, 15]],
  ['dimensions', [50, 100, 250]],
  ['epochs', []],
];

/** Varies one setting at a time and carries the best value forward, so that later ones are tried in combination. */
export async function searchSettings({
  start,
  fixed,
  score,
  onRound,
}: SearchPlan): Promise<{ best: EmbeddingSettings; attempts: Attempt[] }> {
  const attempt = async (setting: keyof EmbeddingSettings, settings: EmbeddingSettings): Promise<Attempt> => {
    const found = await score(settings).catch((error) => {
      if (error instanceof FreestyleError && error.code === 'option') return 0;
      throw error;
    });
    return { setting, settings, score: found };
  };
  const rounds = VALUES.filter(([setting]) => fixed[setting] === undefined);
  const hurried = (settings: EmbeddingSettings): EmbeddingSettings => {
    const share = Math.min(1 / HASTE, (MOST_COST * epochCost(start)) / epochCost(settings));
    return { ...settings, epochs: fixed.epochs ?? Math.ceil(share * start.epochs) };
  };
  let best = await attempt('epochs', hurried(start));
  const attempts = [best];
  for (const [done, [setting, values]] of rounds.entries()) {
    const { settings, score: toBeat } = best;
    const variants =
      setting === 'epochs'
        ? [{ ...settings, epochs: HASTE * settings.epochs }]
        : values
            .filter((value) => value !== settings[setting])
            .map((value) => hurried({ ...settings, [setting]: value }));
    for (const tried of await Promise.all(variants.map((variant) => attempt(setting, variant)))) {
      attempts.push(tried);
      if (tried.score > Math.max(best.score, toBeat + LEAST_GAIN)) best = tried;
    }
    onRound?.(done + 1, rounds.length);
  }
  return { best: best.settings, attempts };
}
