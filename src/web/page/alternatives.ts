import type { Round } from '../../grammar/exchange.js';
import { markVerses } from './api.js';
import { button, byId, element } from './dom.js';
import { wordsOf } from './verse.js';

/** The answers on offer below the line that is being typed. The arrow keys move among them and the line. */
export class Alternatives {
  private readonly list = byId<HTMLFieldSetElement>('alternatives');

  constructor(
    private readonly input: HTMLInputElement,
    private readonly onPick: (round: Round) => void,
  ) {
    const move = (event: KeyboardEvent): void => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!step || event.isComposing) return;
      event.preventDefault();
      const stops = [input, ...this.list.querySelectorAll('button')];
      stops.at((stops.indexOf(event.target as HTMLInputElement) + step) % stops.length)?.focus();
    };
    input.addEventListener('keydown', move);
    this.list.addEventListener('keydown', move);
  }

  async show(grammar: string, rounds: readonly Round[], signal: AbortSignal): Promise<void> {
    const texts = rounds.map(({ challenge, answer }) => [challenge, ...answer.map(({ text }) => text)].join('\n'));
    const verses = await markVerses(grammar, texts.join('\n\n'), signal);
    const choices = rounds.map((round, at) =>
      button('alternative', () => this.onPick(round), element('span', '', ...verses[at].slice(1).map(wordsOf))),
    );
    this.list.replaceChildren(...choices);
    this.list.disabled = false;
    if (document.activeElement === this.input) this.list.scrollIntoView({ block: 'nearest' });
  }

  /** Those shown answer an earlier text. They stay in place, so that the page does not jump, but cannot be taken. */
  markStale(): void {
    this.list.disabled = true;
  }

  clear(): void {
    this.list.replaceChildren();
  }
}
