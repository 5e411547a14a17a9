import { FreestyleError } from '../core/errors.js';
import { groupsBy } from '../core/lists.js';
import { type Random, shuffle } from '../core/random.js';
import { type EncodedText, encodeVerses } from '../text/encode.js';
import type { Example } from './examples.js';

export interface LabelledText {
  readonly text: EncodedText;
  /** For each verse, the place of its label among `labelCount`. */
  readonly labels: Int32Array;
  readonly labelCount: number;
}

const HELD_OUT_SHARE = 0.2;
const MOST_LABELS = 1000;

export function labelsOf(examples: readonly Example[]): string[] {
  const labels = [...new Set(examples.map(({ label }) => label))].sort();
  if (labels.length < 2)
    throw new FreestyleError(
      'input',
      `Found ${labels.length === 0 ? 'no labelled lyrics' : `only the label "${labels[0]}"`}. Give lyrics of two or more labels.`,
    );
  if (labels.length > MOST_LABELS) {
    throw new FreestyleError(
      'limit',
      `Found ${labels.length} labels, and the limit is ${MOST_LABELS}. Check --label-column, or give fewer.`,
    );
  }
  return labels;
}

export function labelledText(examples: readonly Example[], labels: readonly string[]): LabelledText {
  const places = new Map(labels.map((label, place) => [label, place]));
  return {
    text: encodeVerses(examples.map(({ verse }) => verse)),
    labels: Int32Array.from(examples, ({ label }) => places.get(label) as number),
    labelCount: labels.length,
  };
}

/** Sets a fifth of each label aside: whole songs where it has enough, since one verse of a song gives the others away. */
export function holdOut(examples: readonly Example[], random: Random): { training: Example[]; heldOut: Example[] } {
  const aside = new Set<Example>();
  for (const ofLabel of groupsBy(examples, ({ label }) => label)) {
    const songs = groupsBy(ofLabel, ({ song }) => song);
    const units = shuffle(songs.length * HELD_OUT_SHARE >= 1 ? songs : ofLabel.map((example) => [example]), random);
    const count = Math.min(units.length - 1, Math.max(1, Math.round(units.length * HELD_OUT_SHARE)));
    for (const example of units.slice(0, count).flat()) aside.add(example);
  }
  if (aside.size === 0) {
    throw new FreestyleError(
      'input',
      'There are too few verses to hold any out. Give several for each label, parted by blank lines.',
    );
  }
  return {
    training: examples.filter((example) => !aside.has(example)),
    heldOut: examples.filter((example) => aside.has(example)),
  };
}
