// The reader of each format. Most files need none of the parsers, so each is loaded when it is first met.
import type { Draft } from '../clean-song.js';
import { type Layout, textOf } from '../layout.js';
import type { Format, TextFile } from './format.js';

const single = (source: string, layout: Layout, about?: Partial<Draft>): Draft[] => [
  { ...about, source, lines: layout.map(textOf) },
];

const field = (text: string, pattern: RegExp): string | undefined => pattern.exec(text.slice(0, 2000))?.[1].trim();

const SCRAPED = /&#?\w{2,8};|<br/;

/** Form feeds and Unicode's separators end lines too. */
const plainLines = (text: string): string[] =>
  text.split(/[\v\f\x85\u2028\u2029]/.test(text) ? /[\n\v\f\x85\u2028\u2029]/ : '\n');

export async function docxDrafts(bytes: Uint8Array, name: string): Promise<Draft[]> {
  const [{ openDocx }, { docxLayout }] = await Promise.all([import('./docx-package.js'), import('./docx.js')]);
  return single(name, docxLayout(openDocx(bytes, name), name));
}

export async function textDrafts(format: Format, file: TextFile): Promise<Draft[]> {
  const { name, text } = file;
  switch (format) {
    case 'HTML':
      return single(name, (await import('./html.js')).htmlLayout(text, name));
    case 'Markdown':
      return single(name, (await import('./markdown.js')).markdownLayout(text, name), {
        artist: field(text, /^(?:artist|author): *["']?([^"\n]*[^"'\n])/m),
        title: field(text, /^(?:title:|#) +["']?([^"\n]*[^"'\n])/m),
      });
    case 'LRC':
      return single(name, (await import('./lrc.js')).lrcLayout(text, name), {
        artist: field(text, /^\[ar:(.*)\]/m),
        title: field(text, /^\[ti:(.*)\]/m),
      });
    case 'subtitles':
      return single(name, (await import('./subtitles.js')).subtitleLayout(text, name, true));
    case 'JSON':
      return (await import('./json.js')).jsonDrafts(file);
    case 'table':
      return (await import('./table.js')).tableDrafts(file);
    case 'ChordPro':
      return (await import('./chordpro.js')).chordProDrafts(text, name);
    case 'TEI':
      return (await import('./tei.js')).teiDrafts(text, name);
    default:
      return [
        {
          source: name,
          lines: plainLines(SCRAPED.test(text) ? (await import('./inline-html.js')).unscraped(text) : text),
        },
      ];
  }
}
