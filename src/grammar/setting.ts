import type { Line, Models } from '../decode/task.js';
import { cleanLine } from '../text/clean-line.js';
import { idOf } from '../text/vocabulary.js';
import { wordsOf } from '../text/words.js';

/** What planning a response needs to know of its grammar. */
export interface Setting {
  readonly models: Models;
  readonly explicit: Uint8Array;
  readonly tongues: Int8Array;
  readonly isSteered: boolean;
}

export function lineOf({ vocabulary }: Models, text: string): Line {
  const words = wordsOf(cleanLine(text));
  return { words, ids: words.map((word) => idOf(vocabulary, word)) };
}
