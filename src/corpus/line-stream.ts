import { FreestyleError } from '../core/errors.js';
import { decodeBytes } from './text-file.js';

/** A line that never ends must not fill the memory. */
const MOST_PENDING_CHARACTERS = 2 ** 20;
const LINE_FEED = 0x0a;

/** The lines of a stream, a group for each piece that arrives, so that a lone line is handled at once. */
export async function* streamLines(stream: AsyncIterable<Buffer>, name: string): AsyncGenerator<string[]> {
  const { default: iconv } = await import('iconv-lite');
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  let [pending, isAfterReturn] = ['', false];
  for await (const bytes of stream) {
    if (!decoder) {
      // A piece may end inside a character, and plain ASCII may go on as UTF-8.
      const sample = bytes.includes(0) ? bytes : bytes.subarray(0, bytes.lastIndexOf(LINE_FEED) + 1 || bytes.length);
      const { encoding } = await decodeBytes(sample, name);
      decoder = iconv.getDecoder(encoding === 'ascii' ? 'utf-8' : (encoding as 'utf-8'));
    }
    const text = decoder.write(bytes);
    const lines = (pending + (isAfterReturn ? text.replace(/^\n/, '') : text)).split(/\r\n?|\n/);
    isAfterReturn = text.endsWith('\r');
    pending = lines.pop() ?? '';
    yield lines;
    if (pending.length > MOST_PENDING_CHARACTERS) {
      throw new FreestyleError(
        'limit',
        `${name} has a line of over ${MOST_PENDING_CHARACTERS} characters. Give one challenge a line.`,
      );
    }
  }
  pending += decoder?.end() ?? '';
  if (pending !== '') yield [pending];
}
