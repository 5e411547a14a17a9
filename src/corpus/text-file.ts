import { gunzipSync } from 'node:zlib';
import { readBytes } from '../core/files.js';

/** The text of a file, gzipped or not, with "\n" for every line end. Every command reads text through this. */
export async function readText(path: string): Promise<string> {
  const bytes = readBytes(path);
  return (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString().replace(/\r\n?/g, '\n');
}

/** Every line of a file, blank ones too. */
export async function readLines(path: string): Promise<string[]> {
  const lines = (await readText(path)).split('\n');
  if (lines.at(-1) === '') lines.pop();
  return lines;
}
