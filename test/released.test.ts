// Files that a release stored must open, whole, in every later one. Never make these fixtures again.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadGrammar } from '../src/index.js';
import { freestyle, ROOT } from './support/cli.js';
import { asText, sampleVerses } from './support/verse.js';

const released = (name: string) => join(ROOT, 'test/fixtures/released', name);

test('a grammar of version 1', async () => {
  const grammar = await loadGrammar(released('grammar-1.itg'));
  const [{ features }] = grammar.assess('I rap all night', ["I know I'm right"]);
  expect(Object.keys(features).sort()).toEqual(Object.keys(grammar.weights).sort());
  expect(features).toMatchObject({
    languageModel: expect.closeTo(-8.5575, 3),
    coherence: expect.closeTo(0.0058, 3),
    completeness: expect.closeTo(0.0033, 3),
    endRhyme: expect.closeTo(0.369, 3),
    similarity: expect.closeTo(0.2776, 3),
  });
  const [{ text }] = grammar.respond('I rap all night');
  expect(grammar.models.rhyme.strength('night', text.split(' ').at(-1))).toBeGreaterThan(0.3);
  expect(freestyle(['inspect', released('grammar-1.itg'), '--word', 'I']).stdout).toBe(
    'i ||| you ||| affinity=0.880\n',
  );
});

test('a word aligner of version 1', () => {
  expect(freestyle(['align', '-', '--load', released('aligner-1.model')], 'a dog ||| un chien\n').stdout).toBe(
    '0-0 1-1\n',
  );
});

test('a classifier of version 1', () => {
  const verse = asText([sampleVerses(1, 'food.txt')[0].slice(0, 8)]);
  expect(freestyle(['classify', 'label', released('classifier-1.model')], verse).stdout).toContain('food\t0.795\t');
});
