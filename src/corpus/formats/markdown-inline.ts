import type { Lexer, Token } from 'marked';
import { eachLine, type Layout, type LineBuilder } from '../layout.js';
import { addLooseTag, decodeReferences } from './inline-html.js';

/** A line without its margin. */
export interface ParagraphLine {
  readonly text: string;
  readonly from: number;
  readonly lineBreak: string;
}

const MAY_BE_MARKUP = /[*_~`[<\\]/;
const FOOTNOTE = /(\[\^[^[\]\s]+\])/;
const LETTER = /\p{L}/u;
/** The lexer's time grows with the square of the marks that it is given at once. */
const MOST_MARKS = 200;

const markCount = (text: string): number => text.match(/[*_~`[<]/g)?.length ?? 0;

/** In "f**k this s**t", Markdown sees bold, and the writer two masked words. */
const isMask = ({ type, raw }: Token, before = '', after = ''): boolean =>
  raw.startsWith('*') && LETTER.test(before) && LETTER.test(after) && (type === 'em' || /\s/.test(raw));

function linesOf(lines: readonly ParagraphLine[], builder: LineBuilder, lexer: Lexer): Layout {
  const joined = lines.map(({ text }) => text).join('\n');
  const layout: Layout[number][] = [];
  // `at` is a place in `joined`, and `shift` leads from there to the file.
  let [row, at, shift] = [0, 0, lines[0].from];
  const take = (length: number): [number, number] => {
    at += length;
    return [at - length + shift, at + shift];
  };
  const endLine = (): void => {
    const line = builder.endLine(lines[row].lineBreak);
    if (line) layout.push(line);
  };
  /** Goes over written text, which may hold line ends. */
  const pass = (written: string, add: (part: string) => void): void =>
    eachLine(written, (part, _, number) => {
      if (number > 1) {
        endLine();
        shift = lines[++row].from - ++at;
      }
      add(part);
    });
  const addIsolated = (written: string): void => pass(written, (part) => builder.isolated(...take(part.length)));
  const addText = (written: string): void =>
    written.split(FOOTNOTE).forEach((piece, index) => {
      if (index % 2 === 1) addIsolated(piece);
      else pass(piece, (part) => builder.text(decodeReferences(part), ...take(part.length)));
    });

  const addToken = (token: Token): void => {
    const { type, raw } = token;
    const inner = 'tokens' in token && token.tokens ? token.tokens : [];
    const content = inner.map((child) => child.raw).join('');
    const openLength = type === 'link' ? 1 : (raw.length - content.length) / 2;
    const close = raw.slice(openLength + content.length);
    const isPair =
      /^(?:em|strong|del|link)$/.test(type) && raw.startsWith(content, openLength) && !close.includes('\n');
    if (type === 'link' && FOOTNOTE.exec(raw)?.[0] === raw) addIsolated(raw);
    else if (isPair && /^[*_~[]/.test(raw) && !isMask(token, joined[at - 1], joined[at + raw.length])) {
      // "[word]" alone is a link by its text, which another text must spell out.
      const end = /^\](?:\[\])?$/.test(close) ? `][${content}]` : close;
      builder.openTag(type, ...take(openLength), end, type === 'link' ? 'a' : type);
      inner.forEach(addToken);
      builder.closeTag(type, ...take(close.length));
    } else if (type === 'escape') builder.text(raw.slice(1), ...take(raw.length));
    else if (type === 'codespan' && !raw.includes('\n')) {
      // Between backticks nothing can be escaped, so code is written back as HTML.
      const ticks = raw.search(/[^`]/);
      builder.openTag(type, ...take(ticks), '</code>', type, '<code>');
      builder.text(token.text, ...take(raw.length - 2 * ticks), { isWritten: false });
      builder.closeTag(type, ...take(ticks));
    } else if (type === 'html' && /^<br\b/i.test(raw) && !raw.includes('\n')) {
      endLine();
      take(raw.length);
    } else if (type === 'html' && !raw.includes('\n')) addLooseTag(builder, raw, take(raw.length)[0]);
    else if (type === 'image' || type === 'html' || (type === 'link' && raw.startsWith('<'))) addIsolated(raw);
    else addText(raw);
  };

  const tokens = MAY_BE_MARKUP.test(joined) && markCount(joined) <= MOST_MARKS ? lexer.inlineTokens(joined) : [];
  if (tokens.map(({ raw }) => raw).join('') === joined) tokens.forEach(addToken);
  else addText(joined);
  endLine();
  return layout;
}

/** Emphasis may reach over the lines of a paragraph, so they are lexed together, as far as that is quick. */
export function paragraphLines(lines: readonly ParagraphLine[], builder: LineBuilder, lexer: Lexer): Layout {
  const groups: ParagraphLine[][] = [];
  let marks = Infinity;
  for (const line of lines) {
    const count = 1 + markCount(line.text);
    if (marks + count > MOST_MARKS) [groups[groups.length], marks] = [[], 0];
    groups[groups.length - 1].push(line);
    marks += count;
  }
  const layout = groups.flatMap((group) => linesOf(group, builder, lexer));
  builder.dropOpenTags();
  return layout;
}
