import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadGrammar } from '../../src/grammar/files.js';
import { wordsOf } from '../../src/text/words.js';
import { ROOT } from '../support/cli.js';

const grammar = await loadGrammar();
const { rhyme } = grammar.models;
const folder = join(ROOT, 'corpora/starter');
const corpus = readdirSync(folder)
  .flatMap((file) => readFileSync(join(folder, file), 'utf8').split('\n'))
  .map((line) => ` ${wordsOf(line).join(' ')} `)
  .join('\n');

const CHALLENGES = [
  'You can never beat me on the mic',
  'I woke up late and I missed my train',
  'Where were you when I needed money',
  'My neighbour keeps a llama in the hall',
  'Every time I try to sleep I hear a dripping in the kitchen',
];
const answer = (challenge: string, controls = {}) => wordsOf(grammar.respond(challenge, controls)[0].text);
const lastWord = (line: string) => wordsOf(line).at(-1);

describe.each(CHALLENGES)('%s', (challenge) => {
  const responses = grammar.respond(challenge, { count: 10 });
  const lines = responses.map(({ text }) => wordsOf(text));

  test('ten responses rhyme, each with a word of its own', () => {
    expect(new Set(lines.map((words) => words.at(-1))).size).toBe(10);
    for (const words of lines) expect(rhyme.strength(lastWord(challenge), words.at(-1))).toBeGreaterThan(0.6);
  });

  test('none recites the corpus or echoes the challenge', () => {
    for (const words of lines) {
      const tooMany = Math.min(words.length, Math.max(4, Math.floor(0.7 * words.length)) + 1);
      const runs = words.slice(tooMany - 1).map((_, at) => ` ${words.slice(at, at + tooMany).join(' ')} `);
      expect(runs.filter((run) => corpus.includes(run))).toEqual([]);
      expect(words.filter((word) => wordsOf(challenge).includes(word)).length).toBeLessThanOrEqual(0.4 * words.length);
    }
  });

  test('they are cased, in order, and linked within bounds', () => {
    for (const [rank, { text, score, links }] of responses.entries()) {
      expect(text).toMatch(/^'?[A-Z]/);
      expect(text).not.toMatch(/(^| )i( |'|$)/);
      expect(score).toBeLessThanOrEqual((responses[rank - 1]?.score ?? Infinity) + 1e-6);
      expect(links.length).toBeGreaterThan(0);
      expect(links.filter(([from, to]) => from >= wordsOf(challenge).length || to >= lines[rank].length)).toEqual([]);
    }
  });

  test('controls are met, alone and together', () => {
    expect(answer(challenge, { endWith: 'Rain' }).at(-1)).toBe('rain');
    expect(answer(challenge, { include: ['dog', 'coffee'] })).toEqual(expect.arrayContaining(['dog', 'coffee']));
    const syllables = (words) => words.reduce((sum, word) => sum + rhyme.syllablesOf(word), 0);
    for (const count of [3, 8, 20]) expect(syllables(answer(challenge, { syllables: count }))).toBe(count);
    const words = answer(challenge, { endWith: 'door', include: ['mother'], syllables: 11 });
    expect([words.at(-1), words.includes('mother'), syllables(words)]).toEqual(['door', true, 11]);
  });

  test('blocked words and earlier lines are avoided', () => {
    const first = answer(challenge);
    expect(answer(challenge, { block: first }).filter((word) => first.includes(word))).toEqual([]);
    expect(answer(challenge, { history: [first.join(' ')] }).at(-1)).not.toBe(first.at(-1));
  });
});

test('"mic" rhymes with "like", whatever CMUdict says', () => {
  expect([rhyme.isPerfect('mic', 'like'), rhyme.isPerfect('mic', 'stick')]).toEqual([true, false]);
});

test.each([
  ['45', 'five'],
  ['13', 'thirteen'],
  ['20', 'twenty'],
  ['1,000', 'thousand'],
  ['5000', 'thousand'],
])('a line that ends in %s rhymes with "%s"', (numeral, word) => {
  expect(rhyme.strength(word, answer(`I can count all the way to ${numeral}`).at(-1))).toBeGreaterThan(0.6);
});

test('a seed fixes what the temperature leaves to chance', () => {
  const sample = (seed: number) => answer(CHALLENGES[0], { temperature: 1, seed }).join(' ');
  expect(sample(1)).toBe(sample(1));
  expect(new Set([1, 2, 3, 4, 5, 6].map(sample)).size).toBeGreaterThan(3);
});

test('a topic draws the response to it', () => {
  const onTopic = (controls) =>
    CHALLENGES.filter((challenge) =>
      /rain|storm|cloud|thunder|umbrella|wet|wind/.test(answer(challenge, controls).join(' ')),
    );
  expect(onTopic({ topic: 'rain storm' }).length).toBeGreaterThanOrEqual(onTopic({}).length + 3);
});

test('a verse follows its scheme', () => {
  const ends = [CHALLENGES[1], ...grammar.verse(CHALLENGES[1], 'ABAB').map(({ text }) => text)].map(lastWord);
  const rhymes = (a: number, b: number) => rhyme.strength(ends[a], ends[b]) > 0.6;
  expect([rhymes(0, 1), rhymes(1, 3), rhymes(2, 4), rhymes(1, 2)]).toEqual([true, true, true, false]);
  expect(new Set(ends).size).toBe(5);
});

test.each([
  [{ endWith: 'zzyzx' }, 'constraint', 'Cannot end with "zzyzx"'],
  [{ include: ['rain'], block: ['rain'] }, 'constraint', 'Cannot include "rain": it is blocked'],
  [{ endWith: 'money', syllables: 1 }, 'constraint', 'has 1 syllable and ends with "money"'],
  [{ topic: 'zzyzx' }, 'constraint', 'topic "zzyzx"'],
  [{ count: 0 }, 'option', '"count" must be a whole number from 1 to'],
  [{ include: 'rain' }, 'option', '"include" must be a list of words'],
])('%j is refused by name', (controls, code, message) => {
  expect(() => answer(CHALLENGES[0], controls)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(message) }),
  );
});

test('any challenge with a word gets an answer', () => {
  const word = fc.oneof(
    fc.stringMatching(/^[a-z0-9]{1,9}$/),
    fc.constantFrom('constructor', '__proto__', 'привет', '音乐', 'f**k', 'the'),
  );
  fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 30 }), (words) => {
      expect(answer(words.join(' ')).length).toBeGreaterThan(3);
    }),
    { numRuns: 40 },
  );
});

test('a response is assessed as it was scored', () => {
  const [response] = grammar.respond(CHALLENGES[1]);
  expect(grammar.assess(CHALLENGES[1], [response.text])).toEqual([response]);
});
