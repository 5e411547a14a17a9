export const MODELS = ['cbow', 'skipgram'] as const;

export interface EmbeddingSettings {
  readonly model: (typeof MODELS)[number];
  readonly dimensions: number;
  /** The most words on each side that count as context. */
  readonly window: number;
  readonly epochs: number;
  /** Rarer words get no vector. */
  readonly minCount: number;
  /** At the start. It falls in a straight line to almost nothing. */
  readonly learningRate: number;
  readonly negatives: number;
  /** Negatives are drawn in proportion to their counts raised to this power. */
  readonly samplingExponent: number;
  /** Lets the window run across the lines of a verse. */
  readonly acrossLines: boolean;
}

/** A small text needs more passes than word2vec's five before its vectors draw apart. */
const defaultEpochs = (tokens: number): number => Math.max(5, Math.min(50, Math.round(15e6 / tokens)));

/** Fills in the defaults for a text of `tokens` words. */
export const embeddingSettings = (given: Partial<EmbeddingSettings>, tokens: number): EmbeddingSettings => ({
  model: given.model ?? 'cbow',
  dimensions: given.dimensions ?? 100,
  window: given.window ?? 5,
  epochs: given.epochs ?? defaultEpochs(tokens),
  minCount: given.minCount ?? 2,
  learningRate: given.learningRate ?? 0.025,
  negatives: given.negatives ?? 5,
  samplingExponent: given.samplingExponent ?? 0.75,
  acrossLines: given.acrossLines ?? false,
});
