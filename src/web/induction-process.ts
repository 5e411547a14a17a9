// The process that `induceApart` starts. It takes one upload, and reports until it is stopped.
import { constants, getPriority, setPriority } from 'node:os';
import { type ErrorCode, FreestyleError } from '../core/errors.js';
import type { Progress } from '../core/job.js';
import { induce } from '../induce/induce.js';
import { PIECE_BYTES } from './limits.js';

export interface Upload {
  readonly body: ArrayBuffer;
  readonly contentType: string;
  readonly column?: string;
}

export type Report =
  | { readonly progress: Progress }
  | { readonly note: string }
  /** The grammar's file comes in pieces, so that taking it in never holds the server up. */
  | { readonly name: string; readonly size: number; readonly at: number; readonly piece: Uint8Array }
  | { readonly code: ErrorCode; readonly message: string };

const UNNAMED = 'lyrics';
const LONGEST_NAME = 60;

const report = (message: Report): void => void process.send?.(message);

/** Every file of a form, or else the body itself. A file's name only tells its format, and never meets the disk. */
async function filesOf({ body, contentType }: Upload): Promise<{ name: string; bytes: Uint8Array }[]> {
  if (!/^multipart\//i.test(contentType)) return [{ name: 'the upload', bytes: new Uint8Array(body) }];
  const form = await new Response(body, { headers: { 'content-type': contentType } }).formData().catch(() => []);
  const files = [...form].flatMap(([, value]) => (typeof value === 'string' ? [] : [value]));
  if (files.length === 0) throw new FreestyleError('input', 'The form holds no file. Send lyric files in it.');
  return Promise.all(files.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })));
}

/** The folder that all the files lie in, or else the first file. */
function nameOf(paths: readonly string[]): string {
  const stems = new Set(paths.map((path) => path.split(/[/\\.]/)[0].slice(0, LONGEST_NAME) || UNNAMED));
  const [first] = stems;
  return stems.size === 1 ? first : `${first} and ${stems.size - 1} more`;
}

async function learn(upload: Upload): Promise<void> {
  const files = await filesOf(upload);
  const percents = new Map<string, number>();
  const grammar = await induce(files, {
    column: upload.column,
    onNote: (note) => report({ note }),
    onProgress: (progress) => {
      const percent = Math.floor((100 * progress.done) / progress.total);
      if (percents.get(progress.stage) !== percent) report({ progress });
      percents.set(progress.stage, percent);
    },
  });
  const [name, bytes] = [nameOf(files.map((file) => file.name)), grammar.toBytes()];
  for (let at = 0; at < bytes.length; at += PIECE_BYTES)
    report({ name, size: bytes.length, at, piece: bytes.subarray(at, at + PIECE_BYTES) });
}

setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
process.once('disconnect', () => process.exit());
process.once('message', async (upload: Upload) => {
  try {
    await learn(upload);
  } catch (error) {
    if (!(error instanceof FreestyleError)) throw error;
    report({ code: error.code, message: error.message });
  }
});
