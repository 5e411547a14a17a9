import type { MarkedLine } from '../../grammar/rhyme-marks.js';
import { markVerses } from './api.js';
import { byId, element, Message } from './dom.js';
import type { GrammarChoice } from './grammars.js';
import { Latest, TYPING_PAUSE } from './latest.js';
import { cellsOf, signOf } from './verse.js';

function verseOf(lines: readonly MarkedLine[]): HTMLElement {
  const scheme = lines.flatMap(({ label, syllables }) => (syllables > 0 ? [signOf(label)] : [])).join('');
  const rows = lines.map((line) => element('div', line.syllables > 0 ? 'line' : 'line yours', ...cellsOf(line)));
  return element('div', 'verse', element('h3', '', scheme), ...rows);
}

export function startRhymes(grammar: GrammarChoice): void {
  const pasted = byId<HTMLTextAreaElement>('pasted');
  const message = new Message('rhymes-message');
  const marking = new Latest((error) => {
    byId('schemes').replaceChildren();
    message.fail(error);
  });
  const update = (): void =>
    marking.start(async (signal) => {
      const verses = pasted.value.trim() ? await markVerses(grammar.id, pasted.value, signal) : [];
      byId('schemes').replaceChildren(...verses.map(verseOf));
      message.say(verses.length > 0 ? '' : 'Its rhymes will show here.');
    }, TYPING_PAUSE);
  pasted.oninput = update;
  grammar.onChange(update);
}
