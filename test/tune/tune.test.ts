import { expect, test } from 'vitest';
import { withPool } from '../../src/core/pool.js';
import { parseChallenges } from '../../src/evaluate/challenges.js';
import { formatSheet } from '../../src/evaluate/sheet.js';
import { loadGrammar } from '../../src/grammar/files.js';
import { craftAim } from '../../src/tune/aims.js';
import { parseNbest } from '../../src/tune/nbest.js';
import { tuneGrammar, withUniformWeights } from '../../src/tune/tune.js';
import { CHALLENGES, CHALLENGES_TSV } from '../support/challenges.js';
import { freestyle, ROOT, scratchFolder } from '../support/cli.js';

const file = scratchFolder();
const STARTER = `${ROOT}/grammars/starter.itg`;
const starter = await loadGrammar();

test('tuning lifts uniform weights towards its aim', async () => {
  const aim = craftAim(starter, parseChallenges(CHALLENGES_TSV, 'challenges'));
  const settings = { rounds: 3, count: 20, keep: 0, seed: 1 };
  const { gains, round } = await withPool({}, (pool) => tuneGrammar(pool, withUniformWeights(starter), aim, settings));
  expect(gains[round]).toBe(Math.max(...gains));
  expect(gains[round]).toBeGreaterThan(gains[0] + 0.1);
});

test('a rater who likes short lines gets shorter lines', async () => {
  const rows = CHALLENGES.flatMap(([challenge], list) =>
    starter.respond(challenge, { count: 12 }).map(({ text, features }, at) => {
      const fluency = features.wordCount < challenge.split(' ').length ? 'good' : 'bad';
      return { id: `r-${list}-${at}`, challenge, response: text, fluency };
    }),
  );
  expect(freestyle(['tune', STARTER, file('rated.csv', formatSheet(rows)), '-o', file('out.itg')]).status).toBe(0);
  const words = (grammar) => CHALLENGES.reduce((sum, [line]) => sum + grammar.respond(line)[0].features.wordCount, 0);
  expect(words(await loadGrammar(file('out.itg')))).toBeLessThan(words(starter));
});

test('aiming at BLEU needs references', () => {
  const { stderr } = freestyle(['tune', STARTER, file('plain.txt', 'just a line\n'), '--aim', 'bleu', '-o', file('x')]);
  expect(stderr).toContain('BLEU needs references');
});

test('respond writes n-best lists whose ids are line numbers', () => {
  const { stdout } = freestyle(['respond', '-n', '3', '--nbest'], `${CHALLENGES[0][0]}\n\n${CHALLENGES[1][0]}\n`);
  const { names, lists } = parseNbest(stdout, 'lists');
  expect(lists.map(({ id, candidates }) => [id, candidates.length])).toEqual([
    [0, 3],
    [2, 3],
  ]);
  expect(names.toSorted()).toEqual(Object.keys(starter.weights).sort());
});

test('the tuned grammar never replaces the one that it came from', () => {
  const own = file('own.itg', starter.toBytes());
  const { stderr } = freestyle(['tune', own, file('challenges.tsv', CHALLENGES_TSV), '-o', own]);
  expect(stderr).toContain('it is also an input');
});
