import { sharedCopy } from '../core/arrays.js';
import { type Rows, RowsBuilder } from '../core/rows.js';
import { buildStringTable } from '../core/string-table.js';
import { allWords, type Vocabulary, VocabularyBuilder } from '../text/vocabulary.js';
import { tokensOf } from './parallel-text.js';

/** One side of a parallel text, as words or subwords. */
export interface EncodedSide {
  readonly rows: Rows;
  readonly vocabulary: Vocabulary;
}

/** Case and the way that accents are encoded make no difference to the models. */
export function encodeSide(lines: readonly string[]): EncodedSide {
  const [builder, tokens] = [new VocabularyBuilder(), new RowsBuilder()];
  for (const line of lines) {
    for (const token of tokensOf(line.toLowerCase().normalize('NFC'))) tokens.push(builder.draft(token));
    tokens.endRow();
  }
  const rows = tokens.build();
  return { rows, vocabulary: builder.build(rows.values).vocabulary };
}

/** The side under the ids and counts of a known vocabulary. New words follow its own, with a count of 0. */
export function recode({ rows, vocabulary }: EncodedSide, known: Vocabulary): EncodedSide {
  const ids = new Map(allWords(known).map((word, id) => [word, id]));
  const newIds = allWords(vocabulary).map((word) => {
    if (!ids.has(word)) ids.set(word, ids.size);
    return ids.get(word) as number;
  });
  const counts = new Int32Array(ids.size);
  counts.set(known.counts);
  return {
    rows: { starts: rows.starts, values: sharedCopy(rows.values.map((word) => newIds[word])) },
    vocabulary: { words: buildStringTable([...ids.keys()]), counts },
  };
}
