// What a responder's threads run.
import { type Answer, answerRequest, type Request } from '../grammar/batch.js';
import { Grammar } from '../grammar/grammar.js';
import { type MarkedLine, markRhymes } from '../grammar/rhyme-marks.js';

export interface Call<Input> {
  /** The grammar's file, in shared memory. */
  readonly bytes: Uint8Array;
  readonly input: Input;
}

/** A thread serves one grammar all its life. */
let opened: Grammar | undefined;

function grammarOf(bytes: Uint8Array): Grammar {
  opened ??= Grammar.fromBytes(bytes);
  return opened;
}

export const answer = ({ bytes, input }: Call<Request>): Answer => answerRequest(grammarOf(bytes), input);

export const markVerses = ({ bytes, input }: Call<string[][]>): MarkedLine[][] =>
  input.map((verse) => markRhymes(grammarOf(bytes), verse));
