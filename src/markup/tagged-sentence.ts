import { FreestyleError } from '../core/errors.js';
import type { Tag } from '../corpus/layout.js';
import { checkNesting } from '../corpus/limits.js';
import { type Span, WORD } from './span.js';

export interface TaggedSentence {
  readonly length: number;
  /** In the order in which they open. An isolated tag, or a pair with no words in it, is all `open`. */
  readonly spans: readonly (Span & Tag)[];
}

const TAG = /<!--.*?-->|<(\/?)(\p{L}[^\s/<>]*)(?:"[^"<]*"|'[^'<]*'|[^<>"'])*>/gu;
const VOID = /^(?:area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/i;

interface Marker {
  readonly name: string;
  readonly open: string;
  close: string;
  /** Places in the sentence as written, and in the sentence without its tags. */
  readonly written: [number, number];
  readonly plain: [number, number];
}

function markersOf(sentence: string, place: string): { text: string; markers: Marker[] } {
  const [markers, open]: Marker[][] = [[], []];
  let [text, at] = ['', 0];
  for (const { 0: tag, 1: slash, 2: name, index } of sentence.matchAll(TAG)) {
    text += sentence.slice(at, index);
    at = index + tag.length;
    if (!slash) {
      const marker: Marker = { name, open: tag, close: '', written: [index, at], plain: [text.length, text.length] };
      markers.push(marker);
      const isVoid = !name || tag.endsWith('/>') || (VOID.test(name) && !sentence.includes(`</${name}>`));
      if (!isVoid) checkNesting(open.push(marker), place);
      continue;
    }
    const marker = open.pop();
    if (marker?.name.toLowerCase() !== name.toLowerCase()) {
      const cause = marker ? `comes while ${marker.open} is open` : 'closes nothing';
      throw new FreestyleError('input', `${place}: ${tag} ${cause}. Pair and nest the tags within each line.`);
    }
    [marker.close, marker.written[1], marker.plain[1]] = [tag, at, text.length];
  }
  if (open.length > 0) {
    const [{ name, open: tag }] = open;
    throw new FreestyleError(
      'input',
      `${place}: ${tag} is never closed. Close it on the same line, or write <${name}/>.`,
    );
  }
  return { text: text + sentence.slice(at), markers };
}

/** Words are counted once the tags are out. A tag inside a word moves to the word's edge. */
export function parseTagged(sentence: string, place: string): TaggedSentence {
  const { text, markers } = markersOf(sentence, place);
  const words = Array.from(text.matchAll(WORD), ({ 0: word, index }) => [index, index + word.length]);
  const spans: (Span & Tag)[] = [];
  let [from, emptyEnd] = [0, 0];
  for (const { name, open, close, written, plain } of markers) {
    while (from < words.length && words[from][1] <= plain[0]) from++;
    let to = from;
    while (to < words.length && words[to][0] < plain[1] && plain[0] < plain[1]) to++;
    const about = { from, to, kind: name, order: written[0] };
    if (from < to) spans.push({ ...about, open, close });
    else if (written[0] >= emptyEnd) {
      // All within an empty pair travels with it.
      spans.push({ ...about, open: sentence.slice(...written).replace(/>\s+</g, '><'), close: '' });
      emptyEnd = written[1];
    }
  }
  return { length: words.length, spans };
}
