// How each format writes a line. Whatever a response holds, it is written as text.
import type { MarkedLine, Run, Tag } from '../corpus/layout.js';
import { writeRuns } from '../markup/write-runs.js';

/** Writes runs in the place of `line`, or with `openBefore` equal to its `openAfter`, below it. */
export type Dialect = (runs: readonly Run[], line: MarkedLine, openBefore: readonly Tag[]) => string;

const escaping =
  (escapeText: (text: string) => string): Dialect =>
  (runs, line, openBefore) =>
    writeRuns(runs, escapeText, openBefore, line.openAfter);

const replacing =
  (replacements: Readonly<Record<string, string>>) =>
  (text: string): string =>
    text.replace(/[&<>[\]{}\\]/g, (character) => replacements[character] ?? character);

export const escapeXml = replacing({ '&': '&amp;', '<': '&lt;', '>': '&gt;' });

export const plain = escaping((text) => text);
export const html = escaping(escapeXml);
/** For a page that is not in Unicode, or does not say so. */
export const asciiHtml = escaping((text) =>
  escapeXml(text).replace(/[^\0-~]/gu, (sign) => `&#${sign.codePointAt(0)};`),
);
// LRC and SRT have no escapes, so signs that would start markup give way to their nearest likes.
export const lrc = escaping(replacing({ '[': '(', ']': ')', '<': '‹', '>': '›' }));
export const srt = escaping(replacing({ '{': '(', '}': ')', '<': '‹', '>': '›', '\\': '/' }));
