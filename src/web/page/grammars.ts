import type { GrammarInfo } from '../shelf.js';
import { listGrammars } from './api.js';
import { byId } from './dom.js';
import { keep, recall } from './storage.js';

/** The masthead's choice of grammar, which every view shares. */
export class GrammarChoice {
  all: GrammarInfo[] = [];
  private readonly menu = byId<HTMLSelectElement>('grammar');

  constructor() {
    this.onChange(() => keep('sessionStorage', 'grammar', this.id));
  }

  get id(): string {
    return this.menu.value || 'default';
  }

  onChange(listener: () => void): void {
    this.menu.addEventListener('change', listener);
  }

  /** Fetches the list again, and chooses `id` if the server still has it. */
  async choose(id = recall<string>('sessionStorage', 'grammar')): Promise<void> {
    this.all = await listGrammars();
    this.menu.replaceChildren(...this.all.map((each) => new Option(each.name, each.id, false, each.id === id)));
    this.menu.dispatchEvent(new Event('change'));
  }
}
