import { checkChoice, checkNumber } from '../core/check.js';
import { FreestyleError } from '../core/errors.js';
import { type Job, MOST_THREADS } from '../core/job.js';
import { type GrammarSettings, PRESET_NAMES, type PresetName } from '../grammar/format.js';
import { DEFAULT_BEAM, DEFAULT_ITERATIONS } from '../itg/train.js';
import type { PronunciationChoice } from '../rhyme/pronunciations.js';
import { DISFLUENCY_STRATEGIES, type DisfluencyStrategy } from '../text/encode.js';

export const MOST_ITERATIONS = 100;

/** The text of a file, and what messages call it. */
export interface NamedText {
  readonly name: string;
  readonly text: string;
}

export interface InduceOptions extends Job {
  readonly preset?: PresetName;
  readonly disfluency?: DisfluencyStrategy;
  /** The default is 'auto' under the default preset, and 'none' under the others. */
  readonly pronunciations?: PronunciationChoice;
  /** How far, in words, biparsing may stray from the diagonal. */
  readonly beam?: number;
  readonly iterations?: number;
  readonly seed?: number;
  /** Ready `a ||| b` training pairs, in place of those that rhyme detection would choose. */
  readonly pairs?: NamedText;
  /** Word vectors, in word2vec's or GloVe's text format, to take topics from in place of the corpus. */
  readonly vectors?: NamedText;
}

export function settingsOf(options: InduceOptions): Omit<GrammarSettings, 'pronunciations'> {
  const {
    preset = 'default',
    disfluency = 'correct',
    beam = DEFAULT_BEAM,
    iterations = DEFAULT_ITERATIONS,
    seed = 1,
  } = options;
  checkChoice('preset', preset, PRESET_NAMES);
  checkChoice('disfluency', disfluency, DISFLUENCY_STRATEGIES);
  if (typeof options.pronunciations === 'string')
    checkChoice('pronunciations', options.pronunciations, ['auto', 'none']);
  checkNumber('beam', beam, { least: 1 });
  checkNumber('iterations', iterations, { least: 1, most: MOST_ITERATIONS });
  checkNumber('seed', seed, { least: 0 });
  checkNumber('threads', options.threads, { least: 1, most: MOST_THREADS });
  if (options.vectors && preset !== 'default') {
    throw new FreestyleError(
      'option',
      `The ${preset} preset uses no word vectors. Leave them out, or take the default preset.`,
    );
  }
  return { preset, disfluency, beam, iterations, seed };
}
