import { judgeLines } from '../judge-lines.js';
import { eachLine, type Layout, LineBuilder, type MarkedLine, textOf } from '../layout.js';
import { checkLineLengths } from '../limits.js';
import { splitAtPauses } from './pauses.js';

const TIME = String.raw`(?:(\d\d?):(?=\d\d:\d\d\.))?(\d{1,3}):(\d{1,2})(?:[.:,](\d{1,3}))?`;
const LINE_TIME = new RegExp(String.raw`\s*\[${TIME}\]`, 'gy');
const WORD_TIME = new RegExp(String.raw`[<[]${TIME}[>\]]`, 'g');
/** Who sings, in a duet. */
const VOICE = /^\s*(?:(?:[MFD]|v\d):\s*)?/;
/** Only starts are known, so a wait includes the line before. */
const PAUSE_SECONDS = 10;
/** A line, its transliteration and its translation. More under one time are lyrics that were never timed. */
const MOST_VERSIONS = 3;

function lyricsAmong(lines: readonly MarkedLine[]): MarkedLine[] {
  const lyrics: MarkedLine[] = [];
  judgeLines(lines.map(textOf), { lyric: (at) => lyrics.push(lines[at]) });
  return lyrics;
}

function withoutTranslations(versions: readonly (MarkedLine | '')[]): Layout {
  const lines = versions.filter((line) => line !== '');
  if (lines.length === 0) return [''];
  if (lines.length === 1) return lines;
  const lyrics = lyricsAmong(lines);
  return lyrics.length > MOST_VERSIONS ? versions : lines.filter((line) => lyrics.indexOf(line) < 1);
}

/** A line with several times stands once for each. */
export function lrcLayout(source: string, fileName: string): Layout {
  checkLineLengths(source.split('\n'), fileName);
  const builder = new LineBuilder(source, fileName);
  const byTime = new Map<number, (MarkedLine | '')[]>();
  const afterBlank = new Set<number>();
  eachLine(source, (written, start) => {
    const times = [...written.matchAll(LINE_TIME)];
    if (times.length === 0) return;
    const head = times.map(([time]) => time).join('');
    let at = head.length + (VOICE.exec(written.slice(head.length))?.[0].length ?? 0);
    const lineBreak = `\n${written.slice(0, at)}`;
    for (const { 0: time, index } of written.matchAll(WORD_TIME)) {
      if (index < at) continue;
      builder.text(written.slice(at, index), start + at, start + index);
      at = index + time.length;
      builder.isolated(start + index, start + at);
    }
    builder.text(written.slice(at), start + at, start + written.length);
    const line = builder.endLine(lineBreak) ?? '';
    for (const [, hours = 0, minutes, seconds, fraction = 0] of times) {
      const time = 3600 * Number(hours) + 60 * Number(minutes) + Number(`${seconds}.${fraction}`);
      if (!byTime.has(time)) {
        byTime.set(time, []);
        if (source.startsWith('\n\n', start - 2)) afterBlank.add(time);
      }
      byTime.get(time)?.push(line);
    }
  });
  const moments = [...byTime].sort(([a], [b]) => a - b);
  const cues = moments.map(([time, versions], at) => ({
    wait: at > 0 ? time - moments[at - 1][0] : 0,
    lines: [...(afterBlank.has(time) ? ([''] as const) : []), ...withoutTranslations(versions)],
  }));
  return splitAtPauses(cues, PAUSE_SECONDS);
}
