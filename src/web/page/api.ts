import type { SheetRow } from '../../evaluate/sheet.js';
import type { Request } from '../../grammar/batch.js';
import type { Response as Line } from '../../grammar/response.js';
import type { MarkedLine } from '../../grammar/rhyme-marks.js';
import type { InductionEvent } from '../grammar-routes.js';
import type { GrammarInfo } from '../shelf.js';

const GONE = 'The server does not answer. Is "freestyle serve" still running?';

function lost(error: Error): never {
  throw error.name === 'AbortError' ? error : new Error(GONE);
}

async function call(path: string, body?: BodyInit, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(`/api/${path}`, { method: body ? 'POST' : 'GET', body, signal }).catch(lost);
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

const json = async <Body>(...request: Parameters<typeof call>): Promise<Body> => (await call(...request)).json();

export const respond = async (grammar: string, request: Request, signal?: AbortSignal): Promise<Line[]> =>
  (await json<{ responses: Line[] }>(`respond?grammar=${grammar}`, JSON.stringify(request), signal)).responses;

export const markVerses = async (grammar: string, text: string, signal?: AbortSignal): Promise<MarkedLine[][]> =>
  (await json<{ verses: MarkedLine[][] }>(`rhymes?grammar=${grammar}`, JSON.stringify({ text }), signal)).verses;

export const listGrammars = async (): Promise<GrammarInfo[]> =>
  (await json<{ grammars: GrammarInfo[] }>('grammars')).grammars;

export const readSheet = async (file: File): Promise<SheetRow[]> =>
  (await json<{ rows: SheetRow[] }>('sheets/read', file)).rows;

export const writeSheet = async (rows: readonly SheetRow[]): Promise<Blob> =>
  (await call('sheets/write', JSON.stringify({ rows }))).blob();

export async function* induce(files: readonly File[], signal: AbortSignal): AsyncGenerator<InductionEvent> {
  const form = new FormData();
  for (const file of files) form.append('lyrics', file);
  const { body } = await call('grammars', form, signal);
  const reader = (body as ReadableStream).pipeThrough(new TextDecoderStream()).getReader();
  for (let unfinished = ''; ; ) {
    const { done, value } = await reader.read().catch(lost);
    if (done) return;
    const lines: string[] = (unfinished + value).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) yield JSON.parse(line);
  }
}
