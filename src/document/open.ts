import { FreestyleError } from '../core/errors.js';
import { formatOf, isZip } from '../corpus/formats/format.js';
import { eachLine, type Layout } from '../corpus/layout.js';
import { checkLineLengths } from '../corpus/limits.js';
import { decodeBytes, unpack, withPlainLineEnds } from '../corpus/text-file.js';
import * as dialects from './dialects.js';

export interface OpenDocument {
  /** The text that the layout's places refer to. */
  readonly source: string;
  readonly layout: Layout;
  readonly dialect: dialects.Dialect;
  /** The file with a new source, in the form that it came in. */
  save(source: string): Promise<Uint8Array>;
}

function plainLayout(source: string): Layout {
  const layout: Layout[number][] = [];
  eachLine(source, (text, from) => {
    const [to, lineBreak] = [from + text.length, `\n${text.slice(0, text.length - text.trimStart().length)}`];
    layout.push(text && { from, to, runs: [{ text, tags: [] }], openBefore: [], openAfter: [], lineBreak });
  });
  return layout;
}

async function parse(
  source: string,
  name: string,
  encoding: string,
): Promise<Pick<OpenDocument, 'layout' | 'dialect'>> {
  const format = formatOf(name, source);
  switch (format) {
    case 'text':
      checkLineLengths(source.split('\n'), name);
      return { layout: plainLayout(source), dialect: dialects.plain };
    case 'HTML': {
      const isUnicode = /^utf/i.test(encoding) && (/charset=["']?utf/i.test(source) || /[^\0-~]/.test(source));
      const layout = (await import('../corpus/formats/html.js')).htmlLayout(source, name);
      return { layout, dialect: isUnicode ? dialects.html : dialects.asciiHtml };
    }
    case 'Markdown': {
      const layout = (await import('../corpus/formats/markdown.js')).markdownLayout(source, name);
      return { layout, dialect: (await import('./markdown-dialect.js')).markdown };
    }
    case 'LRC':
      return { layout: (await import('../corpus/formats/lrc.js')).lrcLayout(source, name), dialect: dialects.lrc };
    case 'subtitles': {
      const layout = (await import('../corpus/formats/subtitles.js')).subtitleLayout(source, name);
      return { layout, dialect: source.startsWith('WEBVTT') ? dialects.html : dialects.srt };
    }
    default:
      throw new FreestyleError(
        'input',
        `Cannot answer ${name}, whose format is ${format}. Give HTML, Markdown, docx, LRC, SRT, VTT or plain text, as "freestyle corpus" prints it.`,
      );
  }
}

/** In the file's own encoding if that can hold the responses, and else in UTF-8. */
async function encode(text: string, encoding: string, original: Uint8Array): Promise<Uint8Array> {
  const { default: iconv } = await import('iconv-lite');
  const [first, second] = original;
  const addBOM = [0xefbb, 0xfffe, 0xfeff].includes(256 * first + second);
  const bytes = iconv.encode(text, encoding, { addBOM });
  return /^utf/i.test(encoding) || iconv.decode(bytes, encoding) === text ? bytes : Buffer.from(text);
}

export async function openDocument(file: Uint8Array, name: string): Promise<OpenDocument> {
  const bytes = unpack(file, name);
  if (isZip(bytes)) return (await import('./docx-document.js')).openDocxDocument(bytes, name);
  const { text, encoding } = await decodeBytes(bytes, name);
  const [source, lineEnd] = [withPlainLineEnds(text), /\r\n|\r(?!\r\n)|\n/.exec(text)?.[0] ?? '\n'];
  return {
    source,
    ...(await parse(source, name, encoding)),
    save: (answered) => encode(lineEnd === '\n' ? answered : answered.replaceAll('\n', lineEnd), encoding, bytes),
  };
}
