import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tokensOf } from '../../src/align/parallel-text.js';
import { markTarget, parseLinks } from '../../src/markup/sentence.js';
import { STRATEGIES } from '../../src/markup/strategies.js';
import { parseTagged } from '../../src/markup/tagged-sentence.js';
import { freestyle, scratchFolder } from '../support/cli.js';

const mark = (source, target, links, strategy = 'cms', maxGap = 0) =>
  markTarget(parseTagged(source, 'here'), target, parseLinks(links, 99, 99, 'here'), { strategy, maxGap });

test('words are counted as the aligner counts them', () => {
  const [source, target] = ['quoi\u00a0? <b>non</b>', 'what\u2009?\tno\u00a0'];
  expect(parseTagged(source, 'here').length).toBe(tokensOf(source).length);
  expect(mark(source, target, '0-0 1-1')).toBe('what\u2009?\t<b>no\u00a0</b>');
});

// The faults that the paper describes, with what mtrain, mtrain++ and cms give.
test.each([
  ['same order', 'good <b>day</b> !', 'bon jour !', '0-0 1-1 2-2', ...Array(3).fill('bon <b>jour</b> !')],
  [
    'a closing tag follows the next word',
    'chat <b>noir</b> !',
    'black cat !',
    '0-1 1-0 2-2',
    '<b>black cat</b> !',
    ...Array(2).fill('<b>black</b> cat !'),
  ],
  [
    'the wrong word is marked',
    '<b>chat</b> noir !',
    'black cat !',
    '0-1 1-0 2-2',
    '<b>black</b> cat !',
    ...Array(2).fill('black <b>cat</b> !'),
  ],
  [
    'swapped tags',
    '<b>chat noir</b> !',
    'black cat !',
    '0-1 1-0 2-2',
    'black <b>cat</b> !',
    ...Array(2).fill('<b>black cat</b> !'),
  ],
  ['unlinked edges', 'a <i>b c d</i> e', 'x y z', '0-0 2-1', 'x y z<i></i>', ...Array(2).fill('x <i>y</i> z')],
  [
    'one to many',
    'he <b>quits</b> now',
    'er hört jetzt auf',
    '0-0 1-1 1-3 2-2',
    'er <b>hört</b> jetzt auf',
    ...Array(2).fill('er <b>hört</b> jetzt <b>auf</b>'),
  ],
  [
    'an inner word leaves the span',
    '<b>a b c</b> d',
    'w x y z',
    '0-1 1-0 2-2 3-3',
    ...Array(2).fill('w <b>x y</b> z'),
    '<b>w x y</b> z',
  ],
  [
    'a span must split',
    '<i>a b</i> c d',
    'w x y z',
    '0-0 1-2 2-3 3-1',
    ...Array(2).fill('<i>w x y</i> z'),
    '<i>w</i> x <i>y</i> z',
  ],
])('%s', (_, source, target, links, ...expected) => {
  expect(STRATEGIES.map((strategy) => mark(source, target, links, strategy))).toEqual(expected);
});

test.each([
  ['a whole line', '<p><b>a</b> c</p>', 'x y z', '0-1', '<p>x <b>y</b> z</p>'],
  ['an isolated tag', 'a <br> b', 'x y', '0-1 1-0', '<br>x y'],
  ['an isolated tag before an unlinked word', 'a <x/>b c', 'x y', '0-0 2-1', 'x <x/>y'],
  ['an isolated tag at the end', 'a b<x/>', 'x y', '0-1 1-0', 'x y<x/>'],
  ['an empty pair', 'a <a id="1>2"><img src=i></a> b', 'x y', '0-0 1-1', 'x <a id="1>2"><img src=i></a>y'],
  ['an unlinked pair', '<b>a</b> b', 'x', '1-0', 'x'],
  ['many to one', '<b>a</b> <i>b</i> c', 'x y', '0-0 1-0 2-1', '<b><i>x</i></b> y'],
  ['a tag inside a word', 'un<b>do</b>ne it', 'x y', '0-1 1-0', 'x <b>y</b>'],
  ['BPE', '<b>a</b> <x/>c', 'un@@ do@@ ne it', '0-1 1-2', '<x/><b>un@@ do@@ ne</b> it'],
  ['SentencePiece', '<b>a</b> c', '▁un do ▁it', '0-1 1-2', '<b>▁un do</b> ▁it'],
  ['signs that are no tags', '1 < 2 <b>so</b>', 'x  > y', '3-2', 'x  > <b>y</b>'],
])('%s', (_, source, target, links, expected) => expect(mark(source, target, links)).toBe(expected));

test('a gap gets the tags of both its neighbours, if it is short enough', () => {
  const withGap = (maxGap) => mark('<u><s>a</s> b</u> c', 'p q r s t', '0-0 1-3 2-4', 'cms', maxGap);
  expect([1, 2].map(withGap)).toEqual(['<u><s>p</s></u> q r <u>s</u> t', '<u><s>p</s> q r s</u> t']);
});

/** Fails unless the tags nest. Gives each word with the tags around it. */
function taggedWords(sentence: string) {
  const [open, words] = [[], []];
  for (const [piece, slash, name, isolated] of sentence.matchAll(/<(\/?)(\w+)(\/?)>|[^\s<]+/g)) {
    if (!name) words.push({ word: piece, tags: open.toSorted() });
    else if (slash) expect(open.pop()).toBe(name);
    else if (!isolated) open.push(name);
  }
  expect(open).toEqual([]);
  return words;
}

function sourceOf(moves: string[]): string {
  const open = [];
  const pieces = moves.map((move, at) => {
    if (move === 'open') return `<t${open[open.push(at) - 1]}>`;
    if (move === 'close') return open.length > 0 ? `</t${open.pop()}>` : '';
    return move === 'word' ? 'w' : `<x${at}/>`;
  });
  return [...pieces, ...open.reverse().map((id) => `</t${id}>`)].join(' ');
}

test('output is well formed and keeps its words; under cms, a linked word has exactly the tags of its sources', () => {
  const moves = fc.array(fc.constantFrom('word', 'word', 'open', 'close', 'isolated'), { maxLength: 20, size: 'max' });
  const pairs = fc.array(fc.tuple(fc.nat(), fc.nat()));
  fc.assert(
    fc.property(
      moves,
      fc.nat(8),
      pairs,
      fc.constantFrom(...STRATEGIES),
      fc.nat(2),
      (list, length, picks, strategy, gap) => {
        const source = sourceOf(list);
        const sources = taggedWords(source);
        const target = Array.from({ length }, (_, at) => `v${at}`).join(' ');
        const links = sources.length * length > 0 ? picks.map(([a, b]) => [a % sources.length, b % length]) : [];
        const output = markTarget(parseTagged(source, 'here'), target, links, { strategy, maxGap: gap });
        const words = taggedWords(output);
        expect(output.replace(/<[^>]*>/g, '')).toBe(target);
        expect((output.match(/<x\d+/g) ?? []).sort()).toEqual((source.match(/<x\d+/g) ?? []).sort());
        if (strategy !== 'cms' || gap > 0) return;
        for (const [, to] of links) {
          const wanted = new Set(links.flatMap(([from, other]) => (other === to ? sources[from].tags : [])));
          expect(words[to].tags).toEqual([...wanted].sort());
        }
      },
    ),
    { numRuns: 3000 },
  );
});

const path = scratchFolder();
const command = (...files) => freestyle(['markup', ...files.map((text, at) => path(`${at}.txt`, text))]);

test('the command keeps lines aligned', () => {
  expect(command('<b>a</b> b\n\nc\n', 'x y\n\nz\n', '0-1\n\n\n').stdout).toBe('x <b>y</b>\n\nz\n');
});

test.each([
  [['a\nb\n', 'x\n', '0-0\n'], 'differ in their number of lines'],
  [['a\n', 'x\n', '1-1\n'], '2.txt, line 1: "1-1" does not fit'],
  [['<b>a\n', 'x\n', '0-0\n'], '0.txt, line 1: <b> is never closed'],
])('the command refuses %j', (files, message) => {
  expect(command(...files)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
});
