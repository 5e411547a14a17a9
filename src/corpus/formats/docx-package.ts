import { strFromU8, unzipSync } from 'fflate';
import { FreestyleError } from '../../core/errors.js';
import { checkSize } from '../limits.js';

export interface DocxPackage {
  readonly parts: Record<string, Uint8Array>;
  /** The name of the part that holds the text. */
  readonly main: string;
  readonly xml: string;
  /** The ids of the styles of titles, headings and the like, which differ from language to language. */
  readonly headingStyles: ReadonlySet<string>;
}

const MAIN_PART = /^word\/document\d?\.xml$/;
const STYLES_PART = 'word/styles.xml';
const RUN_START = /^<w:r(?: [^<>]*)?>(?:\s*<w:rPr>.*<\/w:rPr>)?/s;
const RUN_CHILD = /(<w:t(?: [^<>]*)?>[^<]*<\/w:t>|<w:(?:br|cr|tab|fldChar)\b[^<>]*\/>)/;

/** Gives each text, break and field mark a run of its own, so that no line starts or ends within a run. */
function splitRuns(xml: string): string {
  const split = (piece: string): string => {
    const at = Math.max(piece.lastIndexOf('<w:r>'), piece.lastIndexOf('<w:r '));
    const start = at < 0 ? undefined : RUN_START.exec(piece.slice(at))?.[0];
    if (!start) return piece;
    const children = piece
      .slice(at + start.length)
      .split(RUN_CHILD)
      .filter((child) => child.trim());
    return children.length < 2 ? piece : piece.slice(0, at) + start + children.join(`</w:r>${start}`);
  };
  return xml.split('</w:r>').map(split).join('</w:r>');
}

function headingStylesOf(styles: string): Set<string> {
  const isHeading = /<w:name w:val="(?:heading|title|subtitle|toc|caption)|<w:outlineLvl w:val="[0-8]"/i;
  const headings = styles.split('</w:style>').filter((style) => isHeading.test(style));
  return new Set(headings.map((style) => /w:styleId="([^"]*)"/.exec(style)?.[1] ?? ''));
}

/** Unpacks what reading needs, or with `isWhole`, every part. */
export function openDocx(bytes: Uint8Array, name: string, isWhole = false): DocxPackage {
  let [size, parts]: [number, Record<string, Uint8Array>] = [0, {}];
  try {
    parts = unzipSync(bytes, {
      filter: (part) => {
        const isWanted = isWhole || MAIN_PART.test(part.name) || part.name === STYLES_PART;
        if (isWanted) size += part.originalSize;
        checkSize(size, name);
        return isWanted;
      },
    });
  } catch (error) {
    if (error instanceof FreestyleError) throw error;
    throw new FreestyleError('input', `${name} is a damaged or locked zip or docx file. Save it again.`);
  }
  const main = Object.keys(parts).find((part) => MAIN_PART.test(part));
  if (!main) {
    throw new FreestyleError(
      'input',
      `${name} is a binary file (a zip, but no docx). Unpack it, or save it as docx or CSV.`,
    );
  }
  const headingStyles = headingStylesOf(strFromU8(parts[STYLES_PART] ?? new Uint8Array()));
  return { parts, main, xml: splitRuns(strFromU8(parts[main])), headingStyles };
}
