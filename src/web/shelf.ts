import { randomUUID } from 'node:crypto';
import { Grammar } from '../grammar/grammar.js';
import { MOST_INDUCED } from './limits.js';
import { Refusal } from './refusal.js';
import { Responder } from './responder.js';

const DEFAULT_ID = 'default';
/** An induced grammar has one listener, as a rule. */
const INDUCED_THREADS = 1;

export interface GrammarInfo {
  readonly id: string;
  readonly name: string;
  readonly lines: number;
  readonly pairs: number;
  /** Induced by this server, and so open to download. */
  readonly isInduced: boolean;
}

export interface Shelved {
  readonly info: GrammarInfo;
  readonly responder: Responder;
}

/** The grammar that the server started with, and the last few that it induced. */
export class Shelf {
  private readonly entries: Shelved[] = [];

  /** Here and in `add`, `bytes` is a grammar file in shared memory. */
  constructor(name: string, bytes: Uint8Array, threads: number) {
    this.put(DEFAULT_ID, name, bytes, threads);
  }

  list(): GrammarInfo[] {
    return this.entries.map(({ info }) => info);
  }

  get(id = DEFAULT_ID): Shelved {
    const found = this.entries.find(({ info }) => info.id === id);
    if (found) return found;
    throw new Refusal(
      'missing',
      `There is no such grammar. The server keeps its ${MOST_INDUCED} newest until it stops.`,
    );
  }

  async add(name: string, bytes: Uint8Array): Promise<GrammarInfo> {
    const { info, responder } = this.put(randomUUID(), name, bytes, INDUCED_THREADS);
    if (this.entries.length > 1 + MOST_INDUCED) await this.entries.splice(1, 1)[0].responder.close();
    await responder.warmUp();
    return info;
  }

  async close(): Promise<void> {
    await Promise.all(this.entries.map(({ responder }) => responder.close()));
  }

  private put(id: string, name: string, bytes: Uint8Array, threads: number): Shelved {
    const { lines, pairs } = Grammar.fromBytes(bytes, name).tables.statistics;
    const info = { id, name, lines, pairs, isInduced: id !== DEFAULT_ID };
    const entry = { info, responder: new Responder(bytes, threads) };
    this.entries.push(entry);
    return entry;
  }
}
