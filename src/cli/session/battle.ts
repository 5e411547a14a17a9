import { FreestyleError } from '../../core/errors.js';
import { answerRequest } from '../../grammar/batch.js';
import { Exchange, type Round } from '../../grammar/exchange.js';
import type { Response } from '../../grammar/response.js';
import { type MarkedLine, markRhymes } from '../../grammar/rhyme-marks.js';
import { explain } from '../explain.js';
import { colourOf } from '../rhyme-display.js';
import { paint } from '../terminal.js';
import type { Setup } from './controls.js';

const INDENT = '     ';

const coloured = ({ parts }: MarkedLine): string =>
  parts
    .map(({ text, label, isInner }) =>
      label === undefined ? text : paint([colourOf(label), isInner ? 'underline' : 'bold'], text),
    )
    .join('');

/** The moves of a battle. Each gives the lines to print, and one that is refused changes nothing. */
export class Battle {
  exchange = new Exchange();
  /** Other answers to the last challenge, as they were last listed. */
  private offered: Response[] = [];
  /** All that were listed for it, which further lists leave out. */
  private listed: string[] = [];

  constructor(public setup: Setup) {}

  challenge(challenge: string, before = this.exchange): string[] {
    const { count = 1, scheme } = this.setup.defaults;
    const responses = this.ask(challenge, before, count, scheme);
    this.listed = [];
    const others = responses.splice(scheme === undefined ? 1 : responses.length);
    return [...this.play(before, { challenge, answer: responses }), ...this.offer(others)];
  }

  again(): string[] {
    return this.challenge(this.lastRound.challenge, this.exchange.withoutLastRound());
  }

  more(count: number): string[] {
    return this.offer(
      this.ask(this.lastRound.challenge, this.exchange.withoutLastRound(), count, undefined, this.listed),
    );
  }

  pick(number: number): string[] {
    const response = this.offered[number - 1];
    if (!response) throw new FreestyleError('option', `There is no alternative ${number}. /more lists some.`);
    return this.play(this.exchange.withoutLastRound(), { challenge: this.lastRound.challenge, answer: [response] });
  }

  why(): string[] {
    return this.lastRound.answer.flatMap((response) => explain(response, this.setup.grammar.weights));
  }

  /** The whole exchange, with its rhymes in colour. */
  verse(): string[] {
    if (this.exchange.rounds.length === 0) return ['Nothing has been said yet.'];
    return markRhymes(this.setup.grammar, this.exchange.lines).map((line) => INDENT + coloured(line));
  }

  startFrom(exchange: Exchange): void {
    this.exchange = exchange;
    this.offered = [];
    this.listed = [];
  }

  get lastRound(): Round {
    const round = this.exchange.rounds.at(-1);
    if (!round) throw new FreestyleError('input', 'Give a line first.');
    return round;
  }

  private ask(challenge: string, before: Exchange, count: number, scheme?: string, shown: string[] = []): Response[] {
    const { grammar, defaults } = this.setup;
    const history = [...shown, ...before.history];
    const { responses, refusal } = answerRequest(grammar, { ...defaults, challenge, count, scheme, history });
    if (refusal) throw new FreestyleError(refusal.code, refusal.message);
    return responses;
  }

  private play(before: Exchange, round: Round): string[] {
    this.exchange = before.withRound(round);
    const lines = markRhymes(this.setup.grammar, this.exchange.lines).slice(-round.answer.length);
    return [...lines.map((line) => INDENT + coloured(line)), ...(this.setup.flags.explain ? this.why() : [])];
  }

  private offer(responses: Response[]): string[] {
    this.offered = responses;
    this.listed.push(...responses.map(({ text }) => text));
    return responses.map(({ text }, at) => {
      const [, line] = markRhymes(this.setup.grammar, [this.lastRound.challenge, text]);
      return paint('dim', `/${at + 1}`.padStart(INDENT.length - 1).padEnd(INDENT.length)) + coloured(line);
    });
  }
}
