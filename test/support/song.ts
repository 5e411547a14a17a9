import { strToU8, zipSync } from 'fflate';
import { readCorpus } from '../../src/corpus/read.js';
import { versesOf } from '../../src/corpus/song.js';

export const LINES = [
  'The ferry leaves at seven and the gulls are on the rail',
  "I've packed a crème brûlée and half a letter for the mail",
  'The harbour lights are fading and the water looks like slate',
  "If anybody's asking you can tell them I'll be late",
];
export const [A, B, C, D] = LINES;
export const VERSES = [
  [A, B],
  [C, D],
];
export const TEXT = `${A}\n${B}\n\n${C}\n${D}\n`;

export const bytesOf = (content: string | Uint8Array) => (typeof content === 'string' ? strToU8(content) : content);

export const versesIn = async (name: string, content: string | Uint8Array, options = {}) => [
  ...versesOf(await readCorpus([{ name, bytes: bytesOf(content) }], options)),
];

export const run = (text: string, format = '') =>
  `<w:r>${format && `<w:rPr>${format}</w:rPr>`}<w:t xml:space="preserve">${text}</w:t></w:r>`;
export const paragraph = (content: string, style = '') =>
  `<w:p>${style && `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>`}${content}</w:p>`;

export const docxOf = (body: string) =>
  zipSync({
    'word/document.xml': strToU8(`<?xml version="1.0"?><w:document><w:body>${body}</w:body></w:document>`),
    'word/styles.xml': strToU8(
      '<w:styles><w:style w:styleId="Titre1"><w:name w:val="heading 1"/></w:style></w:styles>',
    ),
  });
