import { hashText } from '../core/hash.js';
import { type Random, seededRandom, shuffle } from '../core/random.js';
import { NO_WORD, type Vocabulary, wordAt } from '../text/vocabulary.js';
import { ORDER } from './line-index.js';
import type { NetworkTables } from './network.js';
import { BATCH_LINES, MOST_STEPS, NetworkTrainer, RIVALS } from './network-trainer.js';
import { RivalWords } from './rival-words.js';

const INPUT_SIZE = 64;
const STATE_SIZE = 128;
const LEAST_COUNT = 5;
const MOST_OWN_ROWS = 16_000;
const ENDING_ROWS = 256;
/** More passes over a small corpus only memorise it. */
const MOST_PASSES = 4;
/** Bounds the time that a large corpus takes. */
const MOST_TOKENS = 5_000_000;

interface Batch {
  readonly places: Int32Array;
  readonly steps: number;
}

export function randomNetwork(
  vocabulary: Vocabulary,
  random: Random,
  inputSize = INPUT_SIZE,
  stateSize = STATE_SIZE,
): NetworkTables {
  const ownRows = Math.min(MOST_OWN_ROWS, 1 + vocabulary.counts.filter((count) => count >= LEAST_COUNT).length);
  const rowOfWord = vocabulary.counts.map((_, word) =>
    word < ownRows ? word : ownRows + (hashText(wordAt(vocabulary, word).slice(-2)) & (ENDING_ROWS - 1)),
  );
  const rows = ownRows + ENDING_ROWS;
  const noise = (length: number, reach: number): Float32Array =>
    new Float32Array(length).map(() => reach * (2 * random() - 1));
  const width = inputSize + stateSize;
  return {
    inputSize,
    stateSize,
    rowOfWord,
    inputs: noise(rows * inputSize, 0.2),
    outputs: noise(rows * stateSize, 0.01),
    weights: noise(width * 2 * stateSize, Math.sqrt(3 / width)),
  };
}

/** One pass over the lines, in batches of equal length. A last batch is dropped, or filled up with repeats. */
function shuffledBatches(tokens: Int32Array, random: Random): Batch[] {
  const bySteps: number[][] = Array.from({ length: MOST_STEPS + 1 }, () => []);
  for (let start = 0, end = 1; start < tokens.length - ORDER; start = end++) {
    while (tokens[end] !== NO_WORD) end++;
    bySteps[Math.min(end - start, MOST_STEPS)].push(start);
  }
  const batches = bySteps.flatMap((starts, steps) => {
    shuffle(starts, random);
    return Array.from({ length: Math.round(starts.length / BATCH_LINES) }, (_, batch) => ({
      places: new Int32Array(BATCH_LINES).map((_, line) => starts[(batch * BATCH_LINES + line) % starts.length]),
      steps,
    }));
  });
  return shuffle(batches, random);
}

export interface NetworkInput {
  /** The lines as `joinLines` gives them. */
  readonly tokens: Int32Array;
  readonly vocabulary: Vocabulary;
  readonly seed: number;
  /** Shared memory whose one element rises from 0 to 1 as training goes on. */
  readonly progress: Float32Array;
}

export function trainNetwork({ tokens, vocabulary, seed, progress }: NetworkInput): NetworkTables {
  const random = seededRandom(seed);
  const trainer = new NetworkTrainer(randomNetwork(vocabulary, random));
  const [rivalWords, rivals] = [new RivalWords(tokens, vocabulary.counts.length), new Int32Array(RIVALS)];
  const rivalsAt = (place: number): Int32Array => {
    rivalWords.draw(tokens[place - 1], random, rivals);
    return rivals;
  };
  const budget = Math.min(MOST_TOKENS, MOST_PASSES * tokens.length);
  let read = 0;
  for (let pass = 0; pass < MOST_PASSES && read < budget; pass++) {
    for (const { places, steps } of shuffledBatches(tokens, random)) {
      if (read >= budget) break;
      progress[0] = read / budget;
      trainer.pace = Math.min(1, 2 * (1 - read / budget));
      trainer.learn(tokens, places, steps, rivalsAt);
      trainer.updateWeights();
      read += steps * BATCH_LINES;
    }
  }
  const { tables } = trainer.network;
  return { ...tables, inputs: tables.inputs.slice(), outputs: tables.outputs.slice(), weights: tables.weights.slice() };
}
