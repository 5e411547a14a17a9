import { expect, test } from 'vitest';
import { nbestLine, parseNbest, parseWeights } from '../../src/tune/nbest.js';
import { freestyle, scratchFolder } from '../support/cli.js';

const file = scratchFolder();
const REFERENCES = ['the red boat sails at dawn', 'a tall man walks the dog', 'we eat warm bread at noon'];
const NBEST = REFERENCES.flatMap((line, id) => [
  `${id} ||| le chat ${line.split(' ').reverse().join(' ')} ||| -1 -${4 + id}`,
  `${id} ||| ${line} ||| -${8 + id} -1`,
  `${id} ||| ${line.replace(/\w+ \w+$/, 'très vite')} ||| -4 -3`,
]).join('\n');
const [nbest, references] = [file('lists', NBEST), file('references', `${REFERENCES.join('\n')}\n`)];
const rerank = (...args: string[]) => freestyle(['rerank', ...args]);

test.each(['LM= -2 TM= 1 3e-1 ||| -9.5 ||| 0-0', 'LM: -2 TM: 1 .3', 'LM=-2 TM=1 TM.2=0.3', 'LM: -2 TM: 1 TM: .3'])(
  'features named as in "%s"',
  (features) => {
    const { names, lists } = parseNbest(`4 ||| a | b ||| ${features}\n\n1 |||  ||| New= 1\n`, 'n');
    expect(names).toEqual(['LM', 'TM', 'TM.2', 'New']);
    expect(lists).toEqual([
      { id: 1, candidates: [{ text: '', features: [0, 0, 0, 1] }] },
      { id: 4, candidates: [{ text: 'a | b', features: [-2, 1, 0.3, 0] }] },
    ]);
  },
);

test('a written line reads back', () => {
  const { names, lists } = parseNbest(nbestLine(3, 'a ||| b', { rhyme: 1e-9, lm: -2 }, 5), 'n');
  expect([names, lists[0].candidates]).toEqual([['rhyme', 'lm'], [{ text: 'a || b', features: [1e-9, -2] }]]);
});

test.each(['1\n-2\n', '1 -2', '[weight]\nLM= 1 # ours\nTM = -2', 'TM -2\nLM\t1'])('weights as in %j', (text) => {
  expect(Object.fromEntries(parseWeights(text, 'w', ['LM', 'TM']))).toEqual({ LM: 1, TM: -2 });
});

test.each([
  ['0 ||| a ||| 1 2\n0 ||| b ||| 1', 'n, line 2 has 1 feature values'],
  ['0 ||| a ||| 1,5', 'n, line 1 has "1,5" where a number belongs'],
  ['0 ||| a ||| -1e999', 'where a number belongs'],
  ['just words', 'n, line 1 is not an n-best line'],
  ['\n', 'n is empty'],
])('refuses %j', (text, message) => expect(() => parseNbest(text, 'n')).toThrow(message));

test('learned weights and the oracle choose the references', () => {
  const source = ['--source', file('source', 'le chat rouge\nle chien très vite\nle pain\n')];
  const weights = file('weights', rerank('learn', nbest, references, ...source).stdout);
  const { stdout } = rerank('apply', nbest, '-w', weights, ...source);
  expect(stdout).toBe(`${REFERENCES.join('\n')}\n`);
  expect(rerank('oracle', nbest, references).stdout).toBe(stdout);
  expect(freestyle(['rerank', 'score', references], stdout).stdout).toBe('100.00\n');
  expect(rerank('apply', nbest, '-w', weights).stderr).toContain('Give the same --source');
});

test('files that do not belong together are refused', () => {
  const short = file('short', 'one line\n');
  expect(rerank('learn', nbest, short)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('1 line for 3 n-best lists'),
  });
  expect(rerank('score', short, references).stderr).toContain('has 1 line for 3 sentences');
});

test('in a vote, the line that the good lines agree on beats a lone leader', () => {
  const alike = Array.from({ length: 9 }, (_, at) => `0 ||| we sail at dawn ${at} ||| ${at}`);
  const lists = file('voters', [...alike, '0 ||| a lone odd guess ||| 9'].join('\n'));
  const chosen = (weights: string) => rerank('apply', lists, '-w', file('weights', weights)).stdout;
  expect(chosen('f1= 1\nRerank.vote= 1')).toBe('we sail at dawn 8\n');
  expect(chosen('f1= 1\nRerank.vote= 0')).toBe('a lone odd guess\n');
});

test('a vote is learned, unless it would overrule a feature that knows better', () => {
  expect(rerank('learn', nbest, references).stdout).toContain('Rerank.vote= 1');
  expect(rerank('learn', nbest, references, '--plain').stdout).not.toContain('Rerank');
  const crowded = REFERENCES.flatMap((line, id) => [
    ...Array.from({ length: 20 }, (_, at) => `${id} ||| all of us say much the same ${at} ||| 0`),
    `${id} ||| ${line} ||| 1`,
  ]);
  expect(rerank('learn', file('crowded', crowded.join('\n')), references)).toMatchObject({
    stdout: expect.not.stringContaining('Rerank.vote'),
    stderr: expect.stringContaining('100.00 with the new weights'),
  });
});
