import { counted } from '../../core/counted.js';
import type { Progress } from '../../core/job.js';
import { MOST_INDUCED, MOST_UPLOAD_BYTES } from '../limits.js';
import type { GrammarInfo } from '../shelf.js';
import { induce } from './api.js';
import { button, byId, element, Message } from './dom.js';
import { acceptFiles } from './drop.js';
import type { GrammarChoice } from './grammars.js';

function cardOf({ id, name, lines, pairs }: GrammarInfo, grammar: GrammarChoice, message: Message): HTMLElement {
  const battle = (): void => {
    grammar.choose(id).catch(message.fail);
    location.hash = 'battle';
  };
  const sizes = element('span', '', `${counted(lines, 'line')}, ${counted(pairs, 'rhyming pair')}`);
  const link = Object.assign(element('a', 'button', 'Download'), { href: `/api/grammars/${id}/file`, download: '' });
  const title = element('div', '', element('strong', '', name), sizes);
  return element('li', '', title, button('primary', battle, 'Battle it'), link);
}

function showProgress({ stage, done, total }: Progress): void {
  const stages = byId('stages');
  const row =
    [...stages.children].find(({ textContent }) => textContent === stage) ??
    stages.appendChild(element('label', '', stage, element('progress', '')));
  Object.assign(row.lastElementChild as HTMLProgressElement, { max: total, value: done });
}

export function startLearning(grammar: GrammarChoice): void {
  const message = new Message('learn-message');
  const stop = byId('stop');

  async function follow(files: File[], signal: AbortSignal): Promise<void> {
    for await (const event of induce(files, signal)) {
      if ('progress' in event) showProgress(event.progress);
      else if ('note' in event) byId('notes').append(element('li', '', event.note));
      else if ('error' in event) throw new Error(event.error);
      else {
        await grammar.choose(event.grammar.id);
        message.say(`Done. Download a grammar to keep it: the server holds its ${MOST_INDUCED} newest until it stops.`);
        byId('learned').querySelector('button')?.focus();
      }
    }
  }

  async function learn(files: File[]): Promise<void> {
    if (!stop.hidden) throw new Error('Wait for this grammar, or stop it first.');
    if (files.length === 0) throw new Error('There are no lyric files in that.');
    if (files.reduce((sum, { size }) => sum + size, 0) > MOST_UPLOAD_BYTES)
      throw new Error(`That is more than ${MOST_UPLOAD_BYTES / 1e6} MB. Use "freestyle induce" for so much.`);
    const controller = new AbortController();
    stop.onclick = () => {
      controller.abort();
      message.say('Stopped.');
      byId('lyrics').focus();
    };
    stop.hidden = false;
    byId('notes').replaceChildren();
    message.say(`Learning from ${counted(files.length, 'file')}…`);
    await follow(files, controller.signal).finally(() => {
      stop.hidden = true;
      byId('stages').replaceChildren();
    });
  }

  acceptFiles('lyrics-drop', learn, message.fail);
  addEventListener('beforeunload', (event) => stop.hidden || event.preventDefault());
  grammar.onChange(() => {
    const induced = grammar.all.filter(({ isInduced }) => isInduced).reverse();
    byId('learned').replaceChildren(...induced.map((info) => cardOf(info, grammar, message)));
  });
}
