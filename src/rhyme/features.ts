// The evidence that two lines rhyme is weighed by a logistic model whose odds are a likelihood ratio.
import { dot } from './logistic.js';

/** Each feature's weight before learning, which is all that a lone verse has. Grammars store weights in this order. */
const FIRST_WEIGHTS = {
  bias: -2.5,
  wordless: -15,
  lastLetter: 1,
  twoLetters: 1.5,
  threeLetters: 1.5,
  lastGroup: 2,
  lastTwoGroups: 1,
  shortSuffixLift: 0,
  longSuffixLift: 0,
  wordLift: 0.6,
  classLift: 1,
  classGain: 0,
  classPeak: 0,
  listed: -0.5,
  listedVowels: 3.5,
  listedRime: 2,
  lastVowel: 0.5,
  twoVowels: 0.5,
  threeVowels: 0.5,
  secondVowel: 0,
  vowelLift: 0,
  twoVowelLift: 0,
  wordsBefore: 0,
  crossed: 0,
  sameWord: 5,
  sameWordAfterRhyme: 0.5,
  sameTail: 1,
};
/** Each feature's place. */
export const F = Object.fromEntries(Object.keys(FIRST_WEIGHTS).map((name, at) => [name, at])) as typeof FIRST_WEIGHTS;
export const FEATURES = Object.keys(FIRST_WEIGHTS).length;
export const firstWeights = (): Float64Array => Float64Array.from(Object.values(FIRST_WEIGHTS));

const MOST_LOG_RATIO = 15;
/**
 * The likelihood cannot tell a few clear rhymes from many that are mostly chance, and EM drifts towards the second.
 * Ratios near or below this are therefore shrunk: a rhyme must be heard.
 */
const DOUBT = 0.5;

/** How much likelier two endings with these features are as a rhyme than by chance. */
export function ratioOf(weights: Float64Array, features: Float32Array, offset: number): number {
  const ratio = Math.exp(Math.max(-MOST_LOG_RATIO, Math.min(MOST_LOG_RATIO, dot(weights, features, offset))));
  return (ratio * ratio) / (ratio + DOUBT);
}
