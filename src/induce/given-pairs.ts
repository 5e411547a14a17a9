import { FreestyleError } from '../core/errors.js';
import type { Bitext } from '../core/pair-table.js';
import { RowsBuilder, rowAt } from '../core/rows.js';
import type { Verse } from '../corpus/song.js';
import { cleanLine } from '../text/clean-line.js';
import type { EncodedText } from '../text/encode.js';
import { wordsOf } from '../text/words.js';
import type { NamedText } from './options.js';

/** Each `a ||| b` line as a verse of two lines. */
export function parsePairs({ name, text }: NamedText): Verse[] {
  const remedy = 'Write each pair on one line, as "first line ||| second line".';
  const pairs = text.split(/\r?\n/).flatMap((line, at) => {
    if (line.trim() === '') return [];
    const sides = line.split('|||').map(cleanLine);
    if (sides.length === 2 && sides.every((side) => wordsOf(side).length > 0)) return [sides];
    throw new FreestyleError('input', `${name}, line ${at + 1}: this is not a pair of lines. ${remedy}`);
  });
  if (pairs.length === 0) throw new FreestyleError('input', `${name} holds no pairs. ${remedy}`);
  return pairs;
}

/** The pairs, which are the first `count` verses of the text. */
export function leadingPairs({ lines }: EncodedText, count: number): Bitext {
  const [source, target] = [new RowsBuilder(), new RowsBuilder()];
  for (let pair = 0; pair < count; pair++) {
    const [first, second] = [rowAt(lines, 2 * pair), rowAt(lines, 2 * pair + 1)];
    if (first.length === 0 || second.length === 0) continue;
    source.addRow(first);
    target.addRow(second);
  }
  return { source: source.build(), target: target.build() };
}
