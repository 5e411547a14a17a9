import { statSync } from 'node:fs';
import { counted } from '../core/counted.js';
import { FreestyleError } from '../core/errors.js';
import { displayName, reading, STANDARD_INPUT } from '../core/files.js';
import type { Job } from '../core/job.js';
import { withoutTerminalCodes } from '../text/clean-line.js';
import { cleanSong, type Draft, verbatimSong } from './clean-song.js';
import { Duplicates } from './duplicates.js';
import { filesIn } from './folder.js';
import { docxDrafts, textDrafts } from './formats/drafts.js';
import { extensionOf, type Format, formatOf, isMedia, isZip } from './formats/format.js';
import { checkLineLengths } from './limits.js';
import type { Song } from './song.js';
import { describeSongs, Tally } from './tally.js';
import { binaryFile, decodeText, readFile, unpack, withPlainLineEnds } from './text-file.js';

export interface ReadOptions extends Job {
  /** Takes every line and verse of plain text as written: nothing is dropped. Other formats are cleaned as ever. */
  readonly verbatim?: boolean;
  /** The column or JSON field that holds the lyrics. */
  readonly column?: string;
  /** Tells `onNote` of every file and of all that is dropped, and not only of what had to be skipped. */
  readonly reportAll?: boolean;
}

/** The path of a file or folder, "-" for standard input, a file in memory, or text. A name gives the format. */
export type CorpusInput =
  string | { readonly name: string; readonly bytes: Uint8Array } | { readonly name?: string; readonly text: string };

const nameOf = (input: CorpusInput): string =>
  typeof input === 'string' ? displayName(input) : (input.name ?? 'the given text');

async function draftsOf(input: CorpusInput, options: ReadOptions): Promise<{ format: Format; drafts: Draft[] }> {
  const { column, verbatim, onNote = () => {} } = options;
  const name = nameOf(input);
  let text: string;
  if (typeof input !== 'string' && 'text' in input) text = withPlainLineEnds(input.text.replace(/^\ufeff/, ''));
  else {
    if (isMedia(name)) throw binaryFile(name);
    const bytes = unpack(typeof input === 'string' ? await readFile(input) : input.bytes, name);
    if (isZip(bytes)) return { format: 'docx', drafts: await docxDrafts(bytes, name) };
    text = await decodeText(bytes, name);
  }
  text = withoutTerminalCodes(text);
  const format = !/\S/.test(text) || (verbatim && extensionOf(name) === 'txt') ? 'text' : formatOf(name, text, column);
  if (verbatim && format === 'text') return { format, drafts: [{ source: name, lines: text.split('\n') }] };
  return { format, drafts: await textDrafts(format, { name, text, column, onNote }) };
}

interface Found {
  readonly input: CorpusInput;
  /** The user named it, and not just its folder. */
  readonly isNamed: boolean;
}

/** Folders give way to their files. Every path is checked before any is read. */
function expand(inputs: readonly CorpusInput[], skip: (cause: string) => void): Found[] {
  return inputs.flatMap<Found>((input) =>
    typeof input === 'string' && input !== STANDARD_INPUT && reading(input, () => statSync(input)).isDirectory()
      ? Array.from(filesIn(input, skip), (path) => ({ input: path, isNamed: false }))
      : [{ input, isNamed: true }],
  );
}

/** Reads and cleans lyrics in any format. One bad file among several is skipped with a note. */
export async function readCorpus(inputs: readonly CorpusInput[], options: ReadOptions = {}): Promise<Song[]> {
  const { onNote, onProgress, signal } = options;
  const report = options.reportAll ? onNote : undefined;
  const skip = (cause: string): void => onNote?.(`Skipped: ${cause}`);
  const [songs, tally, duplicates] = [[] as Song[], new Tally(), new Duplicates()];

  const addDraft = (draft: Draft, isVerbatim: boolean): void => {
    checkLineLengths(draft.lines, draft.source);
    const found = isVerbatim ? verbatimSong(draft) : cleanSong(draft, tally);
    if (found.length === 0) tally.dropped('songs without lyrics', draft.title ?? draft.source);
    for (const song of found) {
      const original = isVerbatim ? undefined : duplicates.originalOf(song);
      if (original) tally.dropped('duplicate songs', song.title ?? song.source);
      else songs.push(song);
    }
  };

  const addFile = async (input: CorpusInput): Promise<void> => {
    const { format, drafts } = await draftsOf(input, options);
    const before = songs.length;
    for (const draft of drafts) {
      try {
        addDraft(draft, format === 'text' && options.verbatim === true);
      } catch (error) {
        if (!(error instanceof FreestyleError) || drafts.length === 1) throw error;
        skip(error.message);
      }
    }
    report?.(
      `${nameOf(input)} (${format}): ${songs.length > before ? describeSongs(songs.slice(before)) : 'no new lyrics'}`,
    );
  };

  const files = expand(inputs, skip);
  for (const [done, { input, isNamed }] of files.entries()) {
    signal?.throwIfAborted();
    await addFile(input).catch((error) => {
      if (!(error instanceof FreestyleError) || (isNamed && (files.length === 1 || error.code !== 'input')))
        throw error;
      skip(error.message);
    });
    onProgress?.({ stage: 'Reading lyrics', done: done + 1, total: files.length });
  }
  if (report) for (const line of tally.report()) report(line);
  const place = inputs.length === 1 ? nameOf(inputs[0]) : counted(inputs.length, 'input');
  if (songs.length === 0) {
    throw new FreestyleError('input', `Found no lyrics in ${place}. Give files with one lyric line on each line.`);
  }
  const [{ verses }] = songs;
  if (songs.length === 1 && verses.length === 1 && verses[0].length === 1) {
    onNote?.(`Found only one line in ${place}. To have a line answered, give it to "freestyle respond".`);
  }
  report?.(`Kept ${describeSongs(songs)}.`);
  return songs;
}
