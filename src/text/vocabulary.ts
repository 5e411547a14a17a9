import { buildStringTable, findString, type StringTable, stringAt } from '../core/string-table.js';

/** The id of no word: a line's border in language models, and the empty side of a rule. */
export const NO_WORD = 0;
export const UNKNOWN_WORD = -1;

/** Words numbered from 1, the most frequent first. */
export interface Vocabulary {
  readonly words: StringTable;
  readonly counts: Int32Array;
}

export const vocabularySize = (vocabulary: Vocabulary): number => vocabulary.counts.length;

/** Ids below this are the commonest words, which carry grammar and no subject. */
export const firstContentWord = (vocabulary: Vocabulary): number => 1 + Math.min(125, vocabularySize(vocabulary) >> 4);

export const idOf = (vocabulary: Vocabulary, word: string): number => findString(vocabulary.words, word);

export const wordAt = (vocabulary: Vocabulary, id: number): string => stringAt(vocabulary.words, id);

export const allWords = (vocabulary: Vocabulary): string[] =>
  Array.from(vocabulary.counts, (_, id) => wordAt(vocabulary, id));

/** Gives words draft numbers as they come, then renumbers them by frequency. */
export class VocabularyBuilder {
  private readonly drafts = new Map<string, number>([['', NO_WORD]]);

  draft(word: string): number {
    let id = this.drafts.get(word);
    if (id === undefined) {
      id = this.drafts.size;
      this.drafts.set(word, id);
    }
    return id;
  }

  /** Counts the draft numbers in `tokens` and rewrites them in place as final ids. `finalIds` maps any others. */
  build(tokens: Int32Array): { vocabulary: Vocabulary; finalIds: Int32Array } {
    const words = [...this.drafts.keys()];
    const counts = new Int32Array(words.length);
    for (let at = 0; at < tokens.length; at++) counts[tokens[at]]++;
    const order = Int32Array.from(words.keys());
    order.subarray(1).sort((a, b) => counts[b] - counts[a] || a - b);
    const finalIds = new Int32Array(words.length);
    for (let id = 0; id < order.length; id++) finalIds[order[id]] = id;
    for (let at = 0; at < tokens.length; at++) tokens[at] = finalIds[tokens[at]];
    const table = buildStringTable(Array.from(order, (draft) => words[draft]));
    return { vocabulary: { words: table, counts: order.map((draft) => counts[draft]) }, finalIds };
  }
}

/** A word and its other forms, from the rings of stems.ts. */
export function formsOf(rings: Int32Array, word: number): number[] {
  const forms = [word];
  for (let form = rings[word] ?? word; form !== word; form = rings[form]) forms.push(form);
  return forms;
}
