import type { FeatureMaker } from '../feature.js';
import { chance, noise } from './chance.js';
import { coherence, completeness, flow, jolt, opening } from './coherence.js';
import { closure, endRhyme, perfectRhyme, sameRoot } from './end-rhyme.js';
import { ease, familiar, rarity, stock, strain } from './familiarity.js';
import { controls, noEchoing, noReciting, noStammering, nothingSaidBefore } from './guards.js';
import { innerRhyme } from './inner-rhyme.js';
import { syllableGap, wordCount } from './length.js';
import { multiRhyme } from './multi-rhyme.js';
import { languageModel } from './ngrams.js';
import { echo, repeated } from './repetition.js';
import { similarity } from './similarity.js';
import { clauseSplices, laterSplices, splicedContent, splicedOpening, splices } from './splices.js';
import { endTopic, pickUp, topic } from './topic.js';
import { letters, names, rareWords } from './word-kinds.js';

/** Grammar files store weights under these names. */
export const FEATURES: Readonly<Record<string, FeatureMaker>> = {
  languageModel,
  blindSplices: splices(0),
  oneWordSplices: splices(1),
  twoWordSplices: splices(2),
  longSplices: splices(3),
  splicedContent,
  clauseSplices,
  laterSplices,
  splicedOpening,
  ease,
  stock,
  letters,
  names,
  rareWords,
  opening,
  flow,
  completeness,
  similarity,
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
