import { expect, test } from 'vitest';
import { FEATURES } from '../../src/decode/features/index.js';
import { LINE_ONLY } from '../../src/evaluate/next-line.js';
import { loadGrammar } from '../../src/grammar/files.js';
import { NEUTRAL_FEATURES } from '../../src/tune/craft.js';
import { CHALLENGES } from '../support/challenges.js';

test('the features that tuning and ranking name exist', () => {
  expect([...LINE_ONLY, ...Object.keys(NEUTRAL_FEATURES)].filter((name) => !(name in FEATURES))).toEqual([]);
});

test('the features that ranking leaves out ignore the challenge', async () => {
  const starter = await loadGrammar();
  const lines = CHALLENGES.map(([, next]) => next);
  const [first, ...others] = [...CHALLENGES.map(([challenge]) => challenge), 'so cold'].map((challenge) =>
    starter.assess(challenge, lines).map(({ features }) => LINE_ONLY.map((name) => `${name} ${features[name]}`)),
  );
  for (const values of others) expect(values).toEqual(first);
});
