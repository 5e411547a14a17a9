import type { FeatureMaker } from '../feature.js';
import { coherence, jolt } from './coherence.js';
import { closure, endRhyme, perfectRhyme, sameRoot } from './end-rhyme.js';
import { familiar, rarity, strain } from './familiarity.js';
import { controls, noEchoing, noise, noReciting, noStammering, nothingSaidBefore } from './guards.js';
import { innerRhyme } from './inner-rhyme.js';
import { syllableGap, wordCount } from './length.js';
import { multiRhyme } from './multi-rhyme.js';
import { languageModel, unseenNgrams, unseenOpening } from './ngrams.js';
import { echo, repeated } from './repetition.js';
import { endTopic, pickUp, topic } from './topic.js';

/** Grammar files store weights under these names. */
export const FEATURES: Readonly<Record<string, FeatureMaker>> = {
  languageModel,
  unseenBigrams: unseenNgrams(2),
  unseenTrigrams: unseenNgrams(3),
  unseenFourGrams: unseenNgrams(4),
  unseenOpening,
  familiar,
  rarity,
  strain,
  coherence,
  jolt,
  closure,
  endRhyme,
  perfectRhyme,
  sameRoot,
  multiRhyme,
  innerRhyme,
  topic,
  endTopic,
  pickUp,
  echo,
  repeated,
  wordCount,
  syllableGap,
};

export const CONTROL_GUARDS: readonly FeatureMaker[] = [controls, noise, nothingSaidBefore];
export const CRAFT_GUARDS: readonly FeatureMaker[] = [noStammering, noEchoing, noReciting];
