import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BIN, freestyle, ROOT, scratchFolder } from '../support/cli.js';
import { asText, sampleVerses } from '../support/verse.js';

const file = scratchFolder();
const verses = sampleVerses(20);
const corpus = file('corpus.txt', asText(verses));
const induce = (output: string, ...args: string[]) =>
  freestyle(['induce', '--pronunciations', 'none', '-o', file(output), ...args]);
const respond = (grammar: string, ...args: string[]) => freestyle(['respond', '-g', file(grammar), ...args]).stdout;

describe.each(['default', 'paper', 'phrase-based'])('the %s preset', (preset) => {
  test('gives the same bytes on any number of threads', () => {
    const [one, three] = ['1', '3'].map((threads) => {
      expect(induce(`${preset}.itg`, corpus, '--preset', preset, '--threads', threads).status).toBe(0);
      return readFileSync(file(`${preset}.itg`));
    });
    expect(one.equals(three)).toBe(true);
  });

  test('answers, even when every word is unknown', () => {
    expect(respond(`${preset}.itg`, 'zorblat quuxing flimflam')).toMatch(/^\S.*\n$/);
    expect(new Set(respond(`${preset}.itg`, '-n', '4', 'I run this town').trim().split('\n')).size).toBe(4);
  });

  test('can be inspected', () => {
    const inspect = (...args: string[]) => freestyle(['inspect', file(`${preset}.itg`), ...args]).stdout;
    expect(inspect()).toMatch(new RegExp(`preset +${preset}\n[^]*lines +${verses.flat().length}\n`));
    expect(inspect('--word', 'I')).toMatch(/^(i \|\|\| .+ \|\|\| \w+=-?\d.*\n)+$/);
    expect(inspect('--rules')).toContain(inspect('--word', 'I'));
    expect(inspect('--arpa')).toContain(`\t<s> ${verses[0][0].toLowerCase().split(' ')[0]}\t`);
  });
});

test('explicit words stay out unless they are asked for', () => {
  const rude = verses.map((verse) => verse.map((line) => line.replace(/\b(the|my|a)\b/g, '$1 fucking')));
  induce('rude.itg', file('rude.txt', asText(rude)));
  const lines = (...args: string[]) => respond('rude.itg', '-n', '20', ...args, 'Get off of my fucking stage');
  expect(lines()).not.toContain('fucking');
  expect(lines('--explicit', '--include', 'fucking')).toContain('fucking');
  expect(freestyle(['respond', '-g', file('rude.itg'), '--include', 'fucking', 'Hey']).stderr).toContain(
    'it is explicit',
  );
});

test('ready pairs are learned from as they stand', () => {
  const pairs = file('pairs.txt', 'red cat ||| blue dog\nold cat ||| new dog\nmy cat ||| your dog\n');
  expect(induce('pairs.itg', '--pairs', pairs, '--preset', 'paper').stderr).toMatch(/very small.*\n.*3 rhyming pairs/);
  expect(freestyle(['inspect', file('pairs.itg'), '--word', 'cat']).stdout).toMatch(/^cat \|\|\| dog/);
  expect(induce('pairs.itg', '--pairs', file('bad.txt', 'a ||| b\nc d\n')).stderr).toMatch(
    /bad.txt, line 2: this is not a pair/,
  );
});

test('outside vectors take the place of those of the corpus', () => {
  const vectors = file('words.vec', 'zebra 1 0\nqueen 1 0.1\nwait -1 0\n');
  const small = file(
    'small.txt',
    asText([...verses, ['The queen is here and she is never late', 'The zebra is gone and so we have to wait']]),
  );
  expect(induce('vectors.itg', small, '--vectors', vectors).status).toBe(0);
  const similarity = (challenge: string) =>
    JSON.parse(respond('vectors.itg', '--json', '--include', 'queen', challenge)).responses[0].features.similarity;
  expect(similarity('A zebra')).toBeGreaterThan(0.3);
  expect(similarity('I win')).toBe(0);
  expect(induce('vectors.itg', small, '--vectors', file('other.vec', 'zzz 1 0\n')).stderr).toContain(
    'has no word of the corpus',
  );
});

test('--hold-out writes challenges beside the grammar', () => {
  expect(induce('held.itg', corpus, '--preset', 'paper', '--hold-out', '3').status).toBe(0);
  expect(readFileSync(file('held.held-out.tsv'), 'utf8')).toMatch(/^(.+\t.+\n){3}$/);
});

test.each([
  ['an empty corpus', () => induce('x.itg', file('empty.txt', '')), 'Found no lyrics'],
  [
    'a corpus without rhymes',
    () =>
      induce(
        'x.itg',
        file('prose.txt', 'Apples grow on trees\nThe river is wide\nNobody knows why\nA quiet morning\n'),
      ),
    'Found no lines that rhyme',
  ],
  ['a missing path', () => induce('x.itg', file('missing.txt')), 'Cannot read'],
  ['a bad value', () => induce('x.itg', corpus, '--iterations', '0'), 'Give a whole number from 1'],
  ['a dash for the output', () => freestyle(['induce', corpus, '-o', '-']), 'this command needs a file'],
  ['a missing folder', () => induce('nowhere/x.itg', corpus), 'Cannot write'],
  ['an output that is no grammar', () => induce('corpus.txt', corpus), 'it exists and is not a grammar'],
])('%s gets one message', (_, run, message) => {
  const { status, stderr } = run();
  expect([status, stderr.trim().split('\n').length]).toEqual([1, 1]);
  expect(stderr).toContain(message);
  expect(readFileSync(corpus, 'utf8')).toBe(asText(verses));
});

test('a disk that fills up leaves the earlier grammar whole', () => {
  induce('full.itg', corpus, '--preset', 'paper');
  const before = readFileSync(file('full.itg'));
  const command = [process.execPath, BIN, 'induce', corpus, '--preset', 'paper', '--seed', '2', '-o', file('full.itg')];
  expect(spawnSync('bash', ['-c', 'ulimit -f 16; exec "$@"', 'bash', ...command]).status).not.toBe(0);
  expect(readFileSync(file('full.itg')).equals(before)).toBe(true);
  expect(readdirSync(file('.')).filter((name) => name.startsWith('full'))).toEqual(['full.itg']);
});

test('Ctrl-C leaves the earlier grammar whole', async () => {
  induce('kept.itg', corpus, '--preset', 'paper');
  const before = readFileSync(file('kept.itg'));
  const child = spawn(process.execPath, [BIN, 'induce', `${ROOT}/corpora/starter`, '-o', file('kept.itg')]);
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  expect(readFileSync(file('kept.itg')).equals(before)).toBe(true);
  expect(readdirSync(file('.')).filter((name) => name.startsWith('kept'))).toEqual(['kept.itg']);
});
