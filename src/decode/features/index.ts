import type { FeatureMaker } from '../feature.js';
import { chance, noise } from './chance.js';
import { coherence, jolt, openingCoherence, spliceCoherence, spliceJolt } from './coherence.js';
import { closure, endRhyme, perfectRhyme, sameRoot } from './end-rhyme.js';
import { ease, familiar, rarity, stock, strain } from './familiarity.js';
import { controls, noEchoing, noReciting, noStammering, nothingSaidBefore } from './guards.js';
import { innerRhyme } from './inner-rhyme.js';
import { syllableGap, wordCount } from './length.js';
import { multiRhyme } from './multi-rhyme.js';
import { languageModel } from './ngrams.js';
import { echo, repeated } from './repetition.js';
import { clauseSplices, contentSplices, endSplices, laterSplices, splicedOpening, splices } from './splices.js';
import { endTopic, pickUp, topic } from './topic.js';
import { letters, names, rareWords } from './word-kinds.js';

/** Grammar files store weights under these names. */
export const FEATURES: Readonly<Record<string, FeatureMaker>> = {
  languageModel,
  blindSplices: splices(0),
  oneWordSplices: splices(1),
  twoWordSplices: splices(2),
  longSplices: splices(3),
  contentSplices,
  clauseSplices,
  endSplices,
  laterSplices,
  splicedOpening,
  ease,
  stock,
  letters,
  names,
  rareWords,
  spliceCoherence,
  spliceJolt,
  openingCoherence,
  chance,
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
