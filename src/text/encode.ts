import { IntList, sharedCopy } from '../core/arrays.js';
import { type Rows, RowsBuilder } from '../core/rows.js';
import { buildStringTable, type StringTable } from '../core/string-table.js';
import { NO_WORD, type Vocabulary, VocabularyBuilder } from './vocabulary.js';
import { eachWrittenWord, foldWord } from './words.js';

/** What becomes of a line such as "the the the mic": the repeats are cut, the line is dropped, or it stays. */
export const DISFLUENCY_STRATEGIES = ['correct', 'filter', 'keep'] as const;
export type DisfluencyStrategy = (typeof DISFLUENCY_STRATEGIES)[number];

/** What stands between a word and the one before it. */
export const Joint = { space: 0, comma: 1, hyphen: 2, stop: 3 } as const;

/** Verses as word ids. */
export interface EncodedText {
  readonly vocabulary: Vocabulary;
  /** Each word as the text most often writes it inside a line. */
  readonly spellings: StringTable;
  /** One row for each line given, so that results map back. A filtered or wordless line is an empty row. */
  readonly lines: Rows;
  /** A `Joint` for each of `lines.values`. */
  readonly joints: Uint8Array;
  /** Verse `v` is the lines from `verseStarts[v]` up to `verseStarts[v + 1]`. */
  readonly verseStarts: Int32Array;
}

interface WrittenForm {
  readonly draft: number;
  /** Uses after a space or comma. Elsewhere a capital says nothing about the word. */
  innerUses: number;
}

function jointOf(line: string, from: number, to: number): number {
  if (to - from === 1 && line[from] === ' ') return Joint.space;
  const between = line.slice(from, to);
  if (between === '-') return Joint.hyphen;
  if (/[.!?;:。！？]/.test(between)) return Joint.stop;
  return /[,，、]/.test(between) ? Joint.comma : Joint.space;
}

function commonSpellings(forms: Map<string, WrittenForm>, finalIds: Int32Array): StringTable {
  const spellings = new Array<string>(finalIds.length).fill('');
  const uses = new Int32Array(finalIds.length).fill(-1);
  for (const [written, { draft, innerUses }] of forms) {
    const id = finalIds[draft];
    if (innerUses <= uses[id]) continue;
    uses[id] = innerUses;
    spellings[id] = innerUses > 0 || /^I('|$)/.test(written) ? written : written.toLowerCase();
  }
  return buildStringTable(spellings);
}

/** Takes verses of cleaned lines. */
export function encodeVerses(
  verses: Iterable<readonly string[]>,
  disfluency: DisfluencyStrategy = 'keep',
): EncodedText {
  const builder = new VocabularyBuilder();
  const forms = new Map<string, WrittenForm>();
  const rows = new RowsBuilder();
  const [joints, verseStarts, words] = [new IntList(), new IntList(), new IntList()];

  const addLine = (line: string): void => {
    let [previous, previousEnd, isDisfluent] = [NO_WORD, 0, false];
    words.length = 0;
    eachWrittenWord(line, (written, start) => {
      let form = forms.get(written);
      if (!form) {
        form = { draft: builder.draft(foldWord(written)), innerUses: 0 };
        forms.set(written, form);
      }
      const joint = previous === NO_WORD ? Joint.stop : jointOf(line, previousEnd, start);
      if (joint !== Joint.stop) form.innerUses++;
      previousEnd = start + written.length;
      if (form.draft === previous && disfluency !== 'keep') {
        isDisfluent = true;
        return;
      }
      previous = form.draft;
      words.push(form.draft);
      joints.push(joint);
    });
    if (isDisfluent && disfluency === 'filter') joints.length -= words.length;
    else for (let at = 0; at < words.length; at++) rows.push(words.values[at]);
    rows.endRow();
  };

  verseStarts.push(0);
  for (const verse of verses) {
    for (const line of verse) addLine(line);
    verseStarts.push(rows.rowCount);
  }
  const lines = rows.build();
  const { vocabulary, finalIds } = builder.build(lines.values);
  return {
    vocabulary,
    spellings: commonSpellings(forms, finalIds),
    lines,
    joints: sharedCopy(new Uint8Array(joints.view())),
    verseStarts: sharedCopy(verseStarts.view()),
  };
}
