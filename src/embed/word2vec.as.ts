// shared memory
// CBOW and skip-gram with negative sampling (Mikolov et al., 2013). Threads update the two matrices without locks.
import { addScaled, clear, dot } from '../core/vector.as';

// Each thread has an instance of its own, and so its own copy of these.
let inputs: usize;
let outputs: usize;
let width: usize;
let hidden: usize;
let error: usize;
let slopes: usize;
let randomState: u64;

/** `scratch` holds two rows, then a number for each target of a step. */
export function attach(inputMatrix: usize, outputMatrix: usize, rowWidth: usize, scratch: usize, seed: u32): void {
  inputs = inputMatrix;
  outputs = outputMatrix;
  width = rowWidth;
  hidden = scratch;
  error = hidden + (width << 2);
  slopes = error + (width << 2);
  randomState = seed;
}

/** The high half of Knuth's 64-bit linear congruential generator. */
function random(): u32 {
  // biome-ignore lint/correctness/noPrecisionLoss: AssemblyScript reads these as 64-bit integers.
  randomState = randomState * 6364136223846793005 + 1442695040888963407;
  return u32(randomState >> 32);
}

function randomBelow(limit: u32): u32 {
  return u32((u64(random()) * limit) >> 32);
}

function item(list: usize, index: u32): u32 {
  return load<u32>(list + (index << 2));
}

function row(matrix: usize, word: u32): usize {
  return matrix + ((usize(word) * width) << 2);
}

/**
 * One step up log σ(h·o₀) + Σ log σ(-h·oₖ), where h is the mean of the context's input rows and o are the targets'
 * output rows. As in word2vec, each context word takes the whole gradient of h, not its share.
 */
export function step(context: usize, contextSize: u32, targets: usize, targetCount: u32, rate: f32): void {
  let mean = row(inputs, item(context, 0));
  if (contextSize > 1) {
    mean = hidden;
    clear(mean, width);
    const share: f32 = 1 / f32(contextSize);
    for (let at: u32 = 0; at < contextSize; at++)
      inline.always(addScaled(mean, row(inputs, item(context, at)), share, width));
  }
  // All the products come first, so that their rows are fetched from memory side by side.
  for (let at: u32 = 0; at < targetCount; at++) {
    store<f32>(slopes + (at << 2), inline.always(dot(mean, row(outputs, item(targets, at)), width)));
  }
  for (let at: u32 = 0; at < targetCount; at++) {
    const belief: f32 = 1 / (1 + Mathf.exp(-max<f32>(-20, min<f32>(20, load<f32>(slopes + (at << 2))))));
    store<f32>(slopes + (at << 2), (f32(at == 0) - belief) * rate);
  }
  clear(error, width);
  for (let at: u32 = 0; at < targetCount; at++) {
    const output = row(outputs, item(targets, at));
    const slope = load<f32>(slopes + (at << 2));
    inline.always(addScaled(error, output, slope, width));
    inline.always(addScaled(output, mean, slope, width));
  }
  for (let at: u32 = 0; at < contextSize; at++)
    inline.always(addScaled(row(inputs, item(context, at)), error, 1, width));
}

/** Lists `word`, then the negatives that differ from it, and gives their number. `noise` is an alias table. */
export function drawTargets(targets: usize, word: u32, negatives: u32, noise: usize, wordCount: u32): u32 {
  store<u32>(targets, word);
  let count: u32 = 1;
  for (let draw: u32 = 0; draw < negatives; draw++) {
    const column = randomBelow(wordCount);
    const negative = select(column, item(noise, 2 * column + 1), random() >> 1 < item(noise, 2 * column));
    store<u32>(targets + (count << 2), negative);
    count += u32(negative != word);
  }
  return count;
}

/** Copies the words that survive the thinning of frequent ones, and gives their number. */
export function thin(kept: usize, words: usize, from: u32, to: u32, keepChances: usize): u32 {
  let count: u32 = 0;
  for (let at = from; at < to; at++) {
    const word = item(words, at);
    store<u32>(kept + (count << 2), word);
    count += u32(random() >> 1 < item(keepChances, word));
  }
  return count;
}

/** Learns from each word of a sentence and a window of random reach. `lists` has room for a context and targets. */
export function learn(
  sentence: usize,
  length: u32,
  isSkipGram: bool,
  window: u32,
  negatives: u32,
  noise: usize,
  wordCount: u32,
  lists: usize,
  rate: f32,
): void {
  if (length < 2) return;
  const targets = lists + (window << 3);
  for (let centre: u32 = 0; centre < length; centre++) {
    const reach = 1 + randomBelow(window);
    const end = min(length, centre + reach + 1);
    let size: u32 = 0;
    for (let at = centre - min(centre, reach); at < end; at++) {
      if (at != centre) store<u32>(lists + (size++ << 2), item(sentence, at));
    }
    const stride = isSkipGram ? 1 : size;
    for (let at: u32 = 0; at < size; at += stride) {
      const count = drawTargets(targets, item(sentence, centre), negatives, noise, wordCount);
      step(lists + (at << 2), stride, targets, count, rate);
    }
  }
}
