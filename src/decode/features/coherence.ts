import type { FeatureMaker } from '../feature.js';
import type { Suffix } from '../suffix.js';

const ofEachStep =
  (value: (suffix: Suffix) => number): FeatureMaker =>
  () => ({ word: value, line: value });

export const coherence = ofEachStep((suffix) => suffix.coherence);

/** One word that the rest of the line rules out spoils it, however well the others fit. */
export const jolt = ofEachStep((suffix) => Math.max(0, -suffix.coherence));
