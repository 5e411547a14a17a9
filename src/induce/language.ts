import { hashRange } from '../core/hash.js';
import { PairIndex } from '../core/pair-index.js';
import { type Rows, RowsBuilder, rowAt, rowCount } from '../core/rows.js';
import type { LanguageTables } from '../grammar/format.js';
import { findTongues } from '../lm/home-language.js';
import { estimateNgrams } from '../lm/kneser-ney.js';
import { indexedLines, indexLines, type LineIndex, reverseLines } from '../lm/line-index.js';
import { bigramNode, type NgramTables } from '../lm/ngram-model.js';
import { measureTypicalLine } from '../lm/typical-line.js';
import { type EncodedText, Joint } from '../text/encode.js';
import { vocabularySize } from '../text/vocabulary.js';

/** Two hashes of a line stand for it: 64 bits make a false match unlikely in any corpus. */
function distinctLines(lines: Rows): Rows {
  const [seen, kept] = [new PairIndex(), new RowsBuilder()];
  for (let line = 0; line < rowCount(lines); line++) {
    const words = rowAt(lines, line);
    const id = seen.add(hashRange(words, 0, words.length), hashRange(words, 1, words.length));
    if (id === kept.rowCount) kept.addRow(words);
  }
  return kept.build();
}

/** With `isDistinct`, a chorus counts once, so that its phrases do not pass for common ones. */
export function indexText({ text, isDistinct }: { text: EncodedText; isDistinct: boolean }): LineIndex {
  return indexLines(reverseLines(isDistinct ? distinctLines(text.lines) : text.lines), vocabularySize(text.vocabulary));
}

/** A majority vote in one pass (Boyer and Moore). */
function usualJoints({ lines, joints }: EncodedText, ngrams: NgramTables): Uint8Array {
  const usual = new Uint8Array(ngrams.levels[1].words.length);
  const leads = new Int32Array(usual.length);
  for (let line = 0; line < rowCount(lines); line++) {
    for (let at = lines.starts[line] + 1; at < lines.starts[line + 1]; at++) {
      const bigram = bigramNode(ngrams, lines.values[at], lines.values[at - 1]);
      const joint = joints[at] === Joint.stop ? Joint.comma : joints[at];
      if (leads[bigram] === 0) usual[bigram] = joint;
      leads[bigram] += usual[bigram] === joint ? 1 : -1;
    }
  }
  return usual.map((joint, bigram) => (leads[bigram] > 0 ? joint : Joint.space));
}

export function modelLanguage({ text, index }: { text: EncodedText; index: LineIndex }): LanguageTables {
  const ngrams = estimateNgrams(index, vocabularySize(text.vocabulary));
  return {
    index,
    ngrams,
    typical: measureTypicalLine(ngrams, indexedLines(index)),
    joints: usualJoints(text, ngrams),
    tongues: findTongues(text),
  };
}
