// shared memory
// CBOW and skip-gram with negative sampling (Mikolov et al., 2013). Threads update the two matrices without locks.
import { dot } from '../core/vector.as';

// Each thread has an instance of its own, and so its own copy of these.
let inputs: usize;
let outputs: usize;
let width: usize;
let hidden: usize;
let slopes: usize;
let randomState: u64;

/** `scratch` holds a row, then a number for each target of a step. */
export function attach(inputMatrix: usize, outputMatrix: usize, rowWidth: usize, scratch: usize, seed: u32): void {
  inputs = inputMatrix;
  outputs = outputMatrix;
  width = rowWidth;
  hidden = scratch;
  slopes = hidden + (width << 2);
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

/**
 * One step up log σ(h·o₀) + Σ log σ(-h·oₖ), where h is the mean of the context's input rows and o are the targets'
 * output rows. As in word2vec, each context word takes the whole gradient of h, not its share.
 */
export function step(context: usize, contextSize: u32, targets: usize, targetCount: u32, rate: f32): void {
  // Globals would be read again after every store.
  const rowBytes = width << 2;

  const mean = hidden;
  const inputRows = inputs;
  const outputRows = outputs;
  const toSlope = slopes - targets;
  const contextEnd = context + (contextSize << 2);
  const targetsEnd = targets + (targetCount << 2);
  const share = f32x4.splat(1 / f32(contextSize));
  for (let column: usize = 0; column < rowBytes; column += 32) {
    let left = f32x4.splat(0);
    let right = left;
    for (let at = context; at < contextEnd; at += 4) {
      const input = inputRows + column + load<usize>(at) * rowBytes;
      left = f32x4.add(left, v128.load(input));
      right = f32x4.add(right, v128.load(input, 16));
    }
    v128.store(mean + column, f32x4.mul(left, share));
    v128.store(mean + column, f32x4.mul(right, share), 16);
  }
  // All the products come first, so that their rows are fetched from memory side by side.
  for (let at = targets; at < targetsEnd; at += 4) {
    store<f32>(at + toSlope, inline.always(dot(mean, outputRows + load<usize>(at) * rowBytes, rowBytes >> 2)));
  }
  for (let at = targets; at < targetsEnd; at += 4) {
    const belief: f32 = 1 / (1 + Mathf.exp(-max<f32>(-20, min<f32>(20, load<f32>(at + toSlope)))));
    store<f32>(at + toSlope, (f32(at == targets) - belief) * rate);
  }
  // Eight columns at a time, so that the gradient of h stays in registers.
  for (let column: usize = 0; column < rowBytes; column += 32) {
    const meanLeft = v128.load(mean + column);
    const meanRight = v128.load(mean + column, 16);
    let left = f32x4.splat(0);
    let right = left;
    for (let at = targets; at < targetsEnd; at += 4) {
      const output = outputRows + column + load<usize>(at) * rowBytes;
      const slope = v128.load32_splat(at + toSlope);
      const outLeft = v128.load(output);
      const outRight = v128.load(output, 16);
      left = f32x4.add(left, f32x4.mul(slope, outLeft));
      right = f32x4.add(right, f32x4.mul(slope, outRight));
      v128.store(output, f32x4.add(outLeft, f32x4.mul(slope, meanLeft)));
      v128.store(output, f32x4.add(outRight, f32x4.mul(slope, meanRight)), 16);
    }
    for (let at = context; at < contextEnd; at += 4) {
      const input = inputRows + column + load<usize>(at) * rowBytes;
      v128.store(input, f32x4.add(v128.load(input), left));
      v128.store(input, f32x4.add(v128.load(input, 16), right), 16);
    }
  }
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
