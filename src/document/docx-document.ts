import { strToU8, zipSync } from 'fflate';
import { docxLayout, isProperty } from '../corpus/formats/docx.js';
import { openDocx } from '../corpus/formats/docx-package.js';
import type { Run } from '../corpus/layout.js';
import { writeRuns } from '../markup/write-runs.js';
import { type Dialect, escapeXml } from './dialects.js';
import type { OpenDocument } from './open.js';

const haveSameTags = (a: Run, b: Run): boolean =>
  a.tags.length === b.tags.length && a.tags.every((tag, at) => tag === b.tags[at]);

function joinAlike(runs: readonly Run[]): Run[] {
  const joined: Run[] = [];
  for (const run of runs) {
    const last = joined.at(-1);
    if (last && !last.written && !run.written && haveSameTags(last, run))
      joined[joined.length - 1] = { ...last, text: last.text + run.text };
    else joined.push(run);
  }
  return joined;
}

/** Runs of Word cannot nest: each lists all its properties, and only links and the like stand around it. */
function asWordRun({ text, written, tags }: Run): Run {
  const properties = tags
    .filter(isProperty)
    .map(({ open }) => open)
    .join('');
  const format = properties && `<w:rPr>${properties}</w:rPr>`;
  return {
    text,
    written: written ?? `<w:r>${format}<w:t xml:space="preserve">${escapeXml(text)}</w:t></w:r>`,
    tags: tags.filter((tag) => !isProperty(tag)),
  };
}

const dialect: Dialect = (runs, line, openBefore) =>
  writeRuns(joinAlike(runs).map(asWordRun), escapeXml, openBefore, line.openAfter);

export function openDocxDocument(bytes: Uint8Array, name: string): OpenDocument {
  const docx = openDocx(bytes, name, true);
  return {
    source: docx.xml,
    layout: docxLayout(docx, name),
    dialect,
    save: async (xml) => zipSync({ ...docx.parts, [docx.main]: strToU8(xml) }, { level: 3 }),
  };
}
