import type { FeatureMaker } from '../feature.js';
import { association, endAssociation } from './association.js';
import { coherence, completeness, jolt, opening } from './coherence.js';
import { closure, endRhyme, perfectRhyme, sameRoot } from './end-rhyme.js';
import { ease, familiar, rarity, stock, strain, weakest } from './familiarity.js';
import { controls, noEchoing, noReciting, noStammering, nothingSaidBefore } from './guards.js';
import { innerRhyme } from './inner-rhyme.js';
import { syllableGap, wordCount } from './length.js';
import { multiRhyme } from './multi-rhyme.js';
import { languageModel } from './ngrams.js';
import { noise } from './noise.js';
import { pickUp } from './pick-up.js';
import { echo, repeated } from './repetition.js';
import { namedTopic, similarity } from './similarity.js';
import { clauseSplices, laterSplices, splicedOpening, splices } from './splices.js';
import { contentWords, letters, names, rareWords } from './word-kinds.js';

const PHRASING = { languageModel, familiar, ease, weakest, strain, rarity, stock, closure };
const SPLICES = {
  blindSplices: splices(0),
  oneWordSplices: splices(1),
  twoWordSplices: splices(2),
  longSplices: splices(3),
  clauseSplices,
  laterSplices,
  splicedOpening,
};
const NETWORKS = { coherence, opening, jolt, completeness };
const RHYME = { endRhyme, perfectRhyme, sameRoot, multiRhyme, innerRhyme };
const SUBJECT = { similarity, association, endAssociation, pickUp };
const SHAPE = { contentWords, letters, names, rareWords, echo, repeated, wordCount, syllableGap };

/** Grammar files store weights under these names. */
export const FEATURES: Readonly<Record<string, FeatureMaker>> = {
  ...PHRASING,
  ...SPLICES,
  ...NETWORKS,
  ...RHYME,
  ...SUBJECT,
  ...SHAPE,
};

export const CONTROL_GUARDS: readonly FeatureMaker[] = [controls, noise, namedTopic, nothingSaidBefore];
export const CRAFT_GUARDS: readonly FeatureMaker[] = [noStammering, noEchoing, noReciting];
