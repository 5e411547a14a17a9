// The blocks of Markdown, line by line, since in lyrics every line end counts.
import { Lexer } from 'marked';
import { eachLine, type Layout, LineBuilder, VERSE_END } from '../layout.js';
import { checkLineLengths } from '../limits.js';
import { type ParagraphLine, paragraphLines } from './markdown-inline.js';

const FRONT_MATTER = /^\s*(---|\+\+\+)[ \t]*\n(?=[^\n]*[:=])[\s\S]*?\n(?:\1|\.\.\.)[ \t]*(?=\n|$)/;
/** Indentation, quote marks and a list item's marker. */
const MARGIN = /^(?:[ \t]*>){0,20}[ \t]*((?:[-+*]|\d{1,9}[.)])[ \t]+(?:\[[ x]\] )?)?/;
const FENCE = /^(`{3,}|~{3,})\s*([\w-]*)[^`]*$/;
/** Writers fence lyrics to keep their line ends. Any other fence holds code. */
const LYRIC_FENCE = /^(?:|te?xt|plain(?:text)?|lyrics?|verse|poem)$/i;
const RULE = /^[ \t]*(?:[-*_][ \t]*){3,}$/;
const UNDERLINE = /^(?:=+|-{2,})$/;
const DEFINITION = /^\[(?:\^[^\]]+\]:|[^\]]+\]:\s*<?\S*[/#.:]\S*(?:\s+["'(].*)?$)/;
const HEADING_OR_TABLE =
  /^(?:#{1,6}(?:\s|$)|\|.*\|$|<(h[1-6]|summary)\b.*<\/\1>$|<\/?(?:div|details|center|p|hr)\b[^<>]*>$)/i;
const UNSEEN_START = /^<(?:!--|(script|style)\b)/i;

export function markdownLayout(source: string, fileName: string): Layout {
  const all = source.split('\n');
  checkLineLengths(all, fileName);
  const bodyStart = FRONT_MATTER.exec(source)?.[0].length ?? 0;
  const builder = new LineBuilder(source, fileName);
  const lexer = new Lexer({ gfm: true });
  lexer.blockTokens(all.filter((line) => DEFINITION.test(line)).join('\n\n'));
  const layout: Layout[number][] = [];
  let paragraph: ParagraphLine[] = [];
  /** The fence, comment or script that the line lies in. */
  let region: { end: string; isLyrics: boolean } | undefined;

  const endParagraph = (...after: Layout): void => {
    for (const line of [...paragraphLines(paragraph, builder, lexer), ...after]) layout.push(line);
    paragraph = [];
  };

  eachLine(source, (written, start) => {
    if (start < bodyStart) return;
    if (region) {
      if (written.includes(region.end)) region = undefined;
      if (!region?.isLyrics) return void layout.push(VERSE_END);
      builder.text(written, start, start + written.length);
      const line = builder.endLine('\n');
      return void layout.push(line ? { ...line, isLiteral: true } : '');
    }
    const [margin, marker] = MARGIN.exec(written) ?? [''];
    const text = written.slice(margin.length).trimEnd();
    const [, fence, language] = FENCE.exec(text) ?? [];
    const [unseen, element] = UNSEEN_START.exec(text) ?? [];
    const unseenEnd = element ? `</${element}` : '-->';
    if (fence) region = { end: fence, isLyrics: LYRIC_FENCE.test(language) };
    else if (unseen && !text.includes(unseenEnd)) region = { end: unseenEnd, isLyrics: false };
    // A rule straight under a whole verse was not meant to make a heading of it.
    if (paragraph.length === 1 && UNDERLINE.test(text)) paragraph = [];
    if (
      region ||
      element ||
      RULE.test(written) ||
      UNDERLINE.test(text) ||
      HEADING_OR_TABLE.test(text) ||
      DEFINITION.test(text)
    ) {
      return endParagraph(VERSE_END);
    }
    if (text === '') return endParagraph('');
    if (marker) endParagraph();
    const lineBreak = `  \n${marker ? margin.slice(0, -marker.length) + ' '.repeat(marker.length) : margin}`;
    paragraph.push({ text: text.replace(/(?<!\\)\\$/, ''), from: start + margin.length, lineBreak });
  });
  endParagraph();
  return layout;
}
