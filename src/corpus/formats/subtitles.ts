// SRT and WebVTT.
import { eachLine, type Layout, LineBuilder, type MarkedLine, textOf } from '../layout.js';
import { checkLineLengths } from '../limits.js';
import { addLooseTag, decodeReferences } from './inline-html.js';
import { splitAtPauses } from './pauses.js';

const TIME = String.raw`((?:\d+:)?\d{1,2}:\d{1,2}(?:[.,]\d{1,3})?)`;
const TIMING = new RegExp(String.raw`^\s*${TIME}\s*-->\s*${TIME}`);
/** A tag, a ruby gloss, a word's time, or a position such as {\an8}. */
const MARKUP = /<rt>[^<]*<\/rt>|<\/?[a-z][^<>]*>|<\d[\d:.]+>|\{\\[^{}]*\}|\\N/gi;
const DIALOGUE_DASH = /^-\s*(?!-)/;
const PAUSE_SECONDS = 3;

const secondsOf = (time: string): number =>
  time.split(':').reduce((sum, part) => 60 * sum + Number(part.replace(',', '.')), 0);

function markedLine(builder: LineBuilder, written: string, start: number): MarkedLine | undefined {
  let at = DIALOGUE_DASH.exec(written)?.[0].length ?? 0;
  const addText = (to: number): void => builder.text(decodeReferences(written.slice(at, to)), start + at, start + to);
  for (const { 0: markup, index } of written.matchAll(MARKUP)) {
    addText(index);
    at = index + markup.length;
    if (markup === '\\N') builder.text(' ', start + index, start + at);
    else if (markup.startsWith('<rt>')) builder.isolated(start + index, start + at);
    else addLooseTag(builder, markup, start + index);
  }
  addText(written.length);
  return builder.endLine('\n');
}

/** A line too long for the screen goes on in lower case below. */
function unwrapped(lines: readonly MarkedLine[], source: string): readonly MarkedLine[] {
  const [first, second] = lines;
  if (lines.length !== 2 || !/^\P{L}*\p{Lu}[^♪]*$/u.test(textOf(first)) || !/^\p{Ll}/u.test(textOf(second)))
    return lines;
  // A dash between them starts another singer's line.
  if (source.slice(first.to, second.from).trim()) return lines;
  const runs = [...first.runs, { text: ' ', written: '\n', tags: first.openAfter }, ...second.runs];
  return [{ ...first, to: second.to, openAfter: second.openAfter, runs }];
}

/** With `rollsOnce`, captions that roll, each cue showing the last one's line again, give that line once. */
export function subtitleLayout(source: string, fileName: string, rollsOnce = false): Layout {
  const builder = new LineBuilder(source, fileName);
  const isWebVtt = /^\s*WEBVTT/.test(source);
  const mayRoll = rollsOnce && /><c[.>]/.test(source);
  const all = source.split('\n');
  checkLineLengths(all, fileName);
  const cues: { wait: number; lines: MarkedLine[] }[] = [];
  let [end, isInCue, previous] = [0, false, ''];
  eachLine(source, (written, start, number) => {
    const [, from, to] = TIMING.exec(written) ?? [];
    if (from) {
      cues.push({ wait: secondsOf(from) - end, lines: [] });
      [end, isInCue] = [secondsOf(to), true];
      builder.dropOpenTags();
      return;
    }
    // SRT has nothing but cues, so there a blank line may be double spacing.
    if (written === '' && isWebVtt) isInCue = false;
    const isCueNumber = /^\s*\d+\s*$/.test(written) && TIMING.test(all[number] || (all[number + 1] ?? ''));
    const line = isInCue && !isCueNumber && markedLine(builder, written, start);
    if (!line) return;
    const text = textOf(line).trim();
    if (!mayRoll || text !== previous || /<\d/.test(written)) cues[cues.length - 1].lines.push(line);
    previous = text;
  });
  return splitAtPauses(
    cues.map(({ wait, lines }) => ({ wait, lines: unwrapped(lines, source) })),
    PAUSE_SECONDS,
  );
}
