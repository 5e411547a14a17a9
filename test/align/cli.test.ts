import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { freestyle, scratchFolder } from '../support/cli.js';
import { inventPairs, linesOf } from './support.js';

const path = scratchFolder();
const pairs = inventPairs(120);
const joined = (list: typeof pairs) => linesOf(list.map(({ source, target }) => `${source} ||| ${target}`));
const [source, target, links] = (['source', 'target', 'links'] as const).map((key) =>
  linesOf(pairs.map((p) => p[key])),
);
const [sourceFile, targetFile] = [path('a.txt', source), path('b.gz', gzipSync(target))];
const align = (args: string[], input = '') => freestyle(['align', '--threads', '1', ...args], input);

test('two files give a line of links a pair, and gold a report', () => {
  const { stdout, stderr } = align([sourceFile, targetFile, '--gold', path('gold', '0-1 1-0 0?0 2-0\n')]);
  expect(stdout).toBe(links);
  expect(stderr).toMatch(/^AER [\d.]+, precision [\d.]+, recall 66.7, F [\d.]+ on 1 pair\n/);
});

test('pairs that cannot be aligned keep their lines and get notes', () => {
  const input = `bak ||| \n\n${'dil '.repeat(1001)}||| два\n${joined(pairs).toUpperCase()}||| три\n`;
  const { stdout, stderr } = align(['-', '--model', 'itg'], input);
  expect(stdout).toBe(`\n\n\n${links}\n`);
  expect(stderr).toMatch(
    /line 1: the target is empty.*\n.*line 2.*\n.*line 3: the source has over 1,000.*\n.*line 124/,
  );
});

test('a no-break space stays inside its token, with a note', () => {
  const { stdout, stderr } = align(['-'], '1\u00a0000 ||| 1\u00a0000\n');
  expect(stdout).toBe('0-0\n');
  expect(stderr).toMatch(/line 1: a no-break/);
});

test.each([[[]], [['--bpe', '60']]])('a saved model aligns new text (%j)', (options) => {
  expect(align([sourceFile, targetFile, '--save', path('model'), ...options]).stdout).toBe(links);
  const fresh = inventPairs(5, 2);
  const { stdout } = align(['-', '--load', path('model')], joined(fresh));
  expect(stdout).toBe(linesOf(fresh.map((pair) => pair.links)));
});

test('new words are linked by their spelling', () => {
  align([sourceFile, targetFile, '--save', path('model')]);
  const { stdout } = align(['-', '--load', path('model')], 'bak dil nation zebra fom ||| два один zèbre nación три');
  expect(stdout).toBe('0-1 1-0 2-3 3-2 4-4\n');
});

test('a plot shows the tree, and words stay text', () => {
  align(['-', '--plot', path('plot.svg')], 'an earlier plot ||| is replaced');
  align(['-', '--plot', path('plot.svg'), '--line', '121'], `${joined(pairs)}bak dil <b>& ||| два один <b>&`);
  const svg = readFileSync(path('plot.svg'), 'utf8');
  expect(svg.match(/class="link"/g)).toHaveLength(3);
  expect(svg).toContain('<path class="inverted"');
  expect(svg).toContain('>&#60;b&#62;&#38;</text>');
});

test.each([
  [[sourceFile, path('short', 'x\n')], /a\.txt has 120 lines, but .*short has 1 line\./],
  [[sourceFile], /a\.txt, line 1: there is no "\|\|\|"/],
  [[sourceFile, targetFile, '--gold', path('far', '0-0\n0-99\n')], /far, line 2: 0-99 lies outside/],
  [[sourceFile, targetFile, '--save', sourceFile], /also an input/],
  [[sourceFile, '--plot', targetFile], /ending in \.svg/],
  [[sourceFile, targetFile, '--plot', path('logo.svg', '<svg/>')], /is not a figure that Freestyle drew/],
  [[sourceFile, targetFile, '--load', sourceFile], /is not a Freestyle word aligner/],
])('bad input gets one clear error (%#)', (args, message) => {
  const { status, stdout, stderr } = align(args);
  expect([status, stdout, stderr.trim().split('\n').length]).toEqual([1, '', 1]);
  expect(stderr).toMatch(message);
});

test('the model does not depend on the number of threads', () => {
  const many = path('many', joined(inventPairs(15_000)));
  const [one, three] = ['1', '3'].map((threads) => {
    const { stdout } = align([many, '--threads', threads, '--save', path('model')]);
    return stdout + readFileSync(path('model'), 'base64');
  });
  expect(one === three).toBe(true);
});
