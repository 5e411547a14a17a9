import { expect, test } from 'vitest';
import { explicitTest } from '../../src/text/explicit.js';

const isExplicit = await explicitTest(true);

test('explicit words are caught however they are spelled', () => {
  const words =
    "fuck motherfuckin shiiiit bitches asses a$$ f**k hoes goddamn dick's raped raping sexin azz phukkin sexy putain l'enculé";
  expect(words.split(' ').filter((word) => !isExplicit(word))).toEqual([]);
});

test('ordinary words that hold one are not', () => {
  const words =
    "cockpit cumin jazz dazzle sextet assorted assist class grape scrape title button butter hose who's home hot horse fun spice night bite analyse peacock trafficking rapped scatter who'd";
  expect(words.split(' ').filter(isExplicit)).toEqual([]);
});

test('a word may be explicit in another language alone', async () => {
  expect((await explicitTest(false))('bite')).toBe(true);
});
