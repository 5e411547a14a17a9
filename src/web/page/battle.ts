import { counted } from '../../core/counted.js';
import { Exchange, type Round } from '../../grammar/exchange.js';
import { cleanLine } from '../../text/clean-line.js';
import { Alternatives } from './alternatives.js';
import { markVerses, respond } from './api.js';
import { readControls } from './controls.js';
import { byId, download, Message } from './dom.js';
import { showExchange, showRhymes } from './exchange-view.js';
import type { GrammarChoice } from './grammars.js';
import { Latest, TYPING_PAUSE } from './latest.js';
import { keep, recall } from './storage.js';

const ALTERNATIVES = 4;

export function startBattle(grammar: GrammarChoice): void {
  const input = byId<HTMLInputElement>('challenge');
  const controls = byId<HTMLFormElement>('controls');
  const message = new Message('battle-message');
  const alternatives = new Alternatives(input, take);
  const [moving, marking] = [new Latest(message.fail), new Latest(message.fail)];
  const offering = new Latest((error) => {
    alternatives.clear();
    message.fail(error);
  });
  let exchange = new Exchange(recall('sessionStorage', 'rounds'));

  /** Each alternative as a round. A whole verse comes alone. */
  async function ask(challenge: string, before: Exchange, signal: AbortSignal): Promise<Round[]> {
    const steering = readControls(controls);
    const request = { ...steering, challenge, count: ALTERNATIVES, history: before.history };
    const responses = await respond(grammar.id, request, signal);
    return (steering.scheme ? [responses] : responses.map((each) => [each])).map((answer) => ({ challenge, answer }));
  }

  function show(next: Exchange): void {
    exchange = next;
    keep('sessionStorage', 'rounds', next.rounds);
    showExchange(next);
    marking.start(async (signal) => showRhymes((await markVerses(grammar.id, next.transcript, signal))[0]));
    offer();
  }

  function offer(): void {
    const challenge = cleanLine(input.value);
    message.say();
    alternatives.markStale();
    offering.start(async (signal) => {
      if (/\p{L}/u.test(challenge)) await alternatives.show(grammar.id, await ask(challenge, exchange, signal), signal);
      else alternatives.clear();
    }, TYPING_PAUSE);
  }

  function take(round: Round): void {
    moving.stop();
    // The user may have begun the next line while this one was answered.
    const typed = cleanLine(input.value);
    if (typed.startsWith(round.challenge)) input.value = typed.slice(round.challenge.length).trimStart();
    alternatives.clear();
    show(exchange.withRound(round));
    input.focus();
    input.scrollIntoView({ block: 'nearest' });
  }

  function submit(): void {
    const challenge = cleanLine(input.value);
    offering.stop();
    if (challenge) moving.start(async (signal) => take((await ask(challenge, exchange, signal))[0]));
  }

  const lastChallenge = (): string => exchange.rounds[exchange.rounds.length - 1].challenge;
  const actions: Record<string, () => void> = {
    again: () =>
      moving.start(async (signal) => {
        const before = exchange.withoutLastRound();
        show(before.withRound((await ask(lastChallenge(), before, signal))[0]));
      }),
    undo: () => {
      moving.stop();
      input.value ||= lastChallenge();
      show(exchange.withoutLastRound());
      input.focus();
    },
    clear: () => {
      if (!confirm('Start a new battle? This verse will be gone.')) return;
      moving.stop();
      show(new Exchange());
      input.focus();
    },
    copy: async () => {
      try {
        await navigator.clipboard.writeText(exchange.transcript);
        message.say(`Copied ${counted(exchange.lines.length, 'line')}.`);
      } catch {
        message.say('The browser does not allow copying here. Use Download.', true);
      }
    },
    download: () => download('battle.txt', exchange.transcript),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;

  for (const opener of byId('openers').querySelectorAll('button')) {
    opener.onclick = () => {
      input.value = opener.textContent;
      submit();
    };
  }
  byId('composer').onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  input.oninput = controls.oninput = controls.onreset = offer;
  grammar.onChange(() => show(exchange));
  showExchange(exchange);
}
