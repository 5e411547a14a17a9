// From lines of tokens to links: subwords, a new or stored model, and notes on what cannot be aligned.

import { counted } from '../core/counted.js';
import { FreestyleError } from '../core/errors.js';
import type { Pool } from '../core/pool.js';
import { type Rows, rowLength } from '../core/rows.js';
import { learnMerges, splitSide } from './bpe.js';
import type { Symmetrization } from './decode.js';
import { type EncodedSide, recode } from './encode.js';
import { MOST_ITG_WORDS } from './itg.js';
import type { ModelKind } from './model.js';
import { MOST_WORDS } from './pair-grid.js';
import { applyAligner, type StoredAligner, storeAligner } from './stored-model.js';
import { DEFAULT_MODEL, decodeLinks, trainAligner } from './train.js';

export interface TextOptions {
  readonly model?: ModelKind;
  readonly symmetrize?: Symmetrization;
  /** Merges for each side. */
  readonly bpe?: number;
  /** Aligns with this, and learns nothing. */
  readonly stored?: StoredAligner;
}

export interface AlignedText {
  readonly links: Rows;
  /** Gives the model that made the links, ready to be saved. */
  readonly store: () => StoredAligner;
}

const MOST_NOTES = 20;

/** Notes each pair that gets less than its due, and returns how many pairs can be aligned. */
function notePairs(pool: Pool, sides: readonly Rows[], names: readonly string[], kind: ModelKind): number {
  let [notes, usable] = [0, 0];
  for (let pair = 0; pair < sides[0].starts.length - 1; pair++) {
    const lengths = sides.map((side) => rowLength(side, pair));
    const [shortest, longest] = [Math.min(...lengths), Math.max(...lengths)];
    const note = (length: number, remark: string): void => {
      const side = lengths.indexOf(length);
      if (notes++ >= MOST_NOTES) return;
      pool.job.onNote?.(`${names[side]}, line ${pair + 1}: the ${side === 0 ? 'source' : 'target'} ${remark}.`);
    };
    if (shortest === 0) note(shortest, 'is empty, so the pair has no links');
    else if (longest > MOST_WORDS) note(longest, `has over ${counted(MOST_WORDS, 'token')}, so the pair has no links`);
    else {
      usable++;
      if (kind === 'itg' && longest > MOST_ITG_WORDS) {
        note(longest, `has over ${MOST_ITG_WORDS} tokens, so the pair has the HMM's links`);
      }
    }
  }
  if (notes > MOST_NOTES) pool.job.onNote?.(`Not listed: ${counted(notes - MOST_NOTES, 'more such line')}.`);
  return usable;
}

/** `words` and `names` are by side. */
export async function alignText(
  pool: Pool,
  words: readonly EncodedSide[],
  names: readonly string[],
  { model = DEFAULT_MODEL, symmetrize, bpe, stored }: TextOptions = {},
): Promise<AlignedText> {
  const merges = bpe === undefined ? stored?.merges : words.map(({ vocabulary }) => learnMerges(vocabulary, bpe));
  const subwords = merges?.map((ofSide, side) => splitSide(words[side], ofSide));
  const sides = (subwords ?? words).map((side, at) => (stored ? recode(side, stored.vocabularies[at]) : side));
  const bitext = { source: sides[0].rows, target: sides[1].rows };
  const vocabularies = sides.map(({ vocabulary }) => vocabulary);
  const decoding = { symmetrize, wordPositions: subwords?.map(({ wordPositions }) => wordPositions) };
  const usable = notePairs(pool, [bitext.source, bitext.target], names, stored?.kind ?? model);
  if (stored) {
    const links = await decodeLinks(pool, await applyAligner(pool, stored, bitext, vocabularies), decoding);
    return { links, store: () => stored };
  }
  const trained = await trainAligner(pool, bitext, vocabularies, model);
  const store = (): StoredAligner => {
    if (usable > 0) return storeAligner(trained, { vocabularies, merges });
    throw new FreestyleError('input', `${names[0]} has no pair to learn from, so no model is saved. Check the input.`);
  };
  return { links: await decodeLinks(pool, trained.model, decoding), store };
}
