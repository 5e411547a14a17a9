import { expect, test } from 'vitest';
import { Exchange } from '../../src/grammar/exchange.js';

const round = (challenge: string, ...lines: string[]) => ({
  challenge,
  answer: lines.map((text) => ({ text, score: 0, features: {}, links: [], derivation: [] })),
});

test('a response that was turned down is remembered, but is not the subject and is not saved', () => {
  const played = new Exchange().withRound(round('one', 'sun')).withRound(round('two', 'shoe', 'blue'));
  const retried = played.withoutLastRound().withRound(round('two', 'glue'));
  expect(retried.history).toEqual(['shoe', 'blue', 'one', 'sun', 'two', 'glue']);
  expect(retried.transcript).toBe('one\nsun\ntwo\nglue\n');
});

test('a long battle is kept whole, and its history stays short', () => {
  const long = new Exchange(Array.from({ length: 1000 }, (_, at) => round(`ask ${at}`, `answer ${at}`)));
  expect([long.lines.length, long.history.length, long.history.at(-1)]).toEqual([2000, 300, 'answer 999']);
});
