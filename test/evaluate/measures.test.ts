import { expect, test } from 'vitest';
import { rowAt, rowCount } from '../../src/core/rows.js';
import { longestCopy } from '../../src/evaluate/copying.js';
import { rankBlock, ranksOf } from '../../src/evaluate/next-line.js';
import { rhymeFacts } from '../../src/evaluate/rhyme-facts.js';
import { loadGrammar } from '../../src/grammar/files.js';
import { lineOf } from '../../src/grammar/setting.js';
import { indexedLines } from '../../src/lm/line-index.js';
import { wordAt } from '../../src/text/vocabulary.js';
import { wordsOf } from '../../src/text/words.js';
import { CHALLENGES } from '../support/challenges.js';

const grammar = await loadGrammar();

test.each([
  ['wait for the night', 'turn on a light', 'perfect', 2, 2 / 4],
  ['cold night', 'green light', 'perfect', 1, 0],
  ['one more time', 'stay in line', 'slant', 1, 0],
  ['cold night', 'cold night', 'none', 0, 0],
  ['money talks', 'honey please', 'none', 0, 2 / 2],
  ['money talks', '', 'none', 0, 0],
])('"%s" answered by "%s"', (challenge, response, endRhyme, endVowels, density) => {
  const facts = rhymeFacts(grammar.models.rhyme, wordsOf(challenge), wordsOf(response));
  expect(facts).toMatchObject({ endRhyme, endVowels, density });
});

test('the longest copy is that of a plain search', () => {
  const rows = indexedLines(grammar.tables.index);
  const lines = Array.from({ length: rowCount(rows) }, (_, row) =>
    Array.from(rowAt(rows, row), (id) => wordAt(grammar.tables.vocabulary, id))
      .reverse()
      .join(' '),
  );
  const corpus = ` ${lines.join(' \n ')} `;
  for (const text of [...CHALLENGES.flat(), lines[7], `zzyzx ${lines[8]} ${lines[9]}`, 'zzyzx', '']) {
    const words = wordsOf(text);
    const runs = words.flatMap((_, from) => words.slice(from).map((_, more) => words.slice(from, from + more + 1)));
    const found = runs.filter((run) => corpus.includes(` ${run.join(' ')} `));
    expect(longestCopy(grammar.models, lineOf(grammar.models, text))).toBe(
      Math.max(0, ...found.map(({ length }) => length)),
    );
  }
});

test('scoring all lines at once agrees with scoring each', () => {
  const [challenges, lines] = [0, 1].map((side) => CHALLENGES.map((pair) => pair[side]));
  for (const [at, row] of grammar.scoreAll(challenges, lines).entries()) {
    expect(row).toEqual(grammar.assess(challenges[at], lines).map(({ score }) => expect.closeTo(score, 6)));
  }
});

test('the features that ranking leaves out make no difference to it', () => {
  const challenges = CHALLENGES.flat();
  const lines = challenges.map((line) => line.split(' ').slice(0, 5).join(' ')).reverse();
  const ranks = ranksOf(grammar.scoreAll(challenges, lines), lines);
  expect(rankBlock({ tables: grammar.tables, challenges, lines })).toEqual(ranks);
});

test('a line gains no rank from scoring well everywhere, or from a tie', () => {
  expect(
    ranksOf(
      [
        [3, 100],
        [1, 101],
      ],
      ['a', 'b'],
    ),
  ).toEqual([1, 1]);
  expect(
    ranksOf(
      [
        [0, 0],
        [0, 0],
      ],
      ['a', 'b'],
    ),
  ).toEqual([2, 2]);
  expect(
    ranksOf(
      [
        [0, 0],
        [0, 0],
      ],
      ['a', 'a'],
    ),
  ).toEqual([1, 1]);
});
