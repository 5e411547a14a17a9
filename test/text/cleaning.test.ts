import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanChallenge } from '../../src/text/challenge.js';
import { cleanLine } from '../../src/text/clean-line.js';
import { isMasked, wordsOf } from '../../src/text/words.js';

test.each([
  ['cafe\u0301 de\u0301ja\u0300 vu', 'café déjà vu'],
  ['I’m sure it‘s nothin´', "I'm sure it's nothin'"],
  ['so\u200bft\u00ader\u2005than\u00a0 ra\ufeffin\u200d', 'softer than rain'],
  ['th\u0435 l\u0430st tr\u0430in, \u0430 slow one', 'the last train, a slow one'],
  ['Я сорок лет на сцене, а ты нет', 'Я сорок лет на сцене, а ты нет'],
  ['а у нас rap и оса', 'а у нас rap и оса'],
  ['ﬁre and ｉｃｅ', 'fire and ice'],
  ['می\u200cخواهم', 'می\u200cخواهم'],
])('%s is folded', (line, folded) => expect(cleanLine(line)).toBe(folded));

test.each([
  ['We own the night (yeah, yeah)', 'We own the night'],
  ['(Uh) We own (what?), we own the night [x4]', 'We own, we own the night'],
  ['We own the night x2', 'We own the night'],
  ['♪ We own the night ♪', 'We own the night'],
  ['We own the night12Embed', 'We own the night'],
  ['We own the *whole* night *laughs*', 'We own the whole night'],
  ['"We own the night" -> DJ Nobody', '"We own the night"'],
  ['We o[G7]wn the nig[h]t', 'We own the night'],
  ['I pull up in my X5', 'I pull up in my X5'],
  ['I told her (and I meant it too) to stay', 'I told her (and I meant it too) to stay'],
  ['You might also like the way I embed', 'You might also like the way I embed'],
  ['\x1b[1;32mWe own the night\x1b[0m x2', 'We own the night'],
  ['Chorus: We own the night', 'We own the night'],
  ['(yeah yeah)', 'yeah yeah'],
  ['[Chorus]', 'Chorus'],
])('the challenge %s', (line, cleaned) => expect(cleanChallenge(line)).toBe(cleaned));

test.each(['f**k', 'f--k', 'f__k', 's#!t', 'sh*t', 'b****'])('%s is one masked word', (word) => {
  expect(wordsOf(cleanChallenge(`what the ${word} now`)).map(isMasked)).toEqual([false, false, true, false]);
});

test('dashes and stutters are no masks', () => {
  expect(wordsOf(cleanChallenge('well--I b--but my--oh')).some(isMasked)).toBe(false);
});

test('a challenge past a limit is refused', () => {
  expect(wordsOf(cleanChallenge('go '.repeat(64)))).toHaveLength(64);
  for (const line of ['go '.repeat(65), 'a'.repeat(2001)]) {
    expect(() => cleanChallenge(line)).toThrow(expect.objectContaining({ code: 'limit' }));
  }
});

test('a challenge with words keeps some, and holds no control character', () => {
  const piece = fc.constantFrom('(', ')', '[', ']', '{', '*', ' ', 'x2', 'yeah', 'rain', 'Embed', '\0', '’', '\n');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      const cleaned = cleanChallenge(pieces.join(''));
      expect(cleaned).not.toMatch(/\p{Cc}|^ | $| {2}/u);
      expect(wordsOf(cleaned).length > 0).toBe(/[a-z]/.test(pieces.join('')));
    }),
    { numRuns: 1000 },
  );
});
