import type { Response } from './response.js';

/** A challenge and its answer, which is one line or the lines of a verse. */
export interface Round {
  readonly challenge: string;
  readonly answer: readonly Response[];
}

/** Every remembered line costs a little at each step of the search. */
const MOST_REMEMBERED = 300;

const linesOf = ({ challenge, answer }: Round): string[] => [challenge, ...answer.map(({ text }) => text)];

/** The rounds of a live battle, and what the grammar must be told of them. */
export class Exchange {
  constructor(
    readonly rounds: Round[] = [],
    /** Responses that were turned down. */
    private readonly dropped: string[] = [],
  ) {}

  get lines(): string[] {
    return this.rounds.flatMap(linesOf);
  }

  get transcript(): string {
    return this.lines.map((line) => `${line}\n`).join('');
  }

  /** The `history` control for a new challenge. Dropped lines go first, since the last few set the subject. */
  get history(): string[] {
    return [...this.dropped.slice(-MOST_REMEMBERED / 3), ...this.lines.slice(-MOST_REMEMBERED)];
  }

  /** This exchange as it would be with its last answer turned down: ready to take that challenge again. */
  withoutLastRound(): Exchange {
    const dropped = this.rounds.slice(-1).flatMap((round) => linesOf(round).slice(1));
    return new Exchange(this.rounds.slice(0, -1), [...this.dropped, ...dropped]);
  }

  withRound(round: Round): Exchange {
    return new Exchange([...this.rounds, round], this.dropped);
  }
}
