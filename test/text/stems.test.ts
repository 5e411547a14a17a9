import { expect, test } from 'vitest';
import { ringsOfForms } from '../../src/text/stems.js';
import { formsOf } from '../../src/text/vocabulary.js';

test('the forms of a word find each other, dropped g and all', async () => {
  const words = ['', 'dream', 'win', 'dreams', 'wing', 'dreamin', "dream's", 'playin', 'played'];
  const rings = await ringsOfForms(words);
  const forms = (word: string) =>
    formsOf(rings, words.indexOf(word))
      .map((id) => words[id])
      .sort();
  expect(forms('dreamin')).toEqual(['dream', "dream's", 'dreamin', 'dreams']);
  expect(forms('played')).toEqual(['played', 'playin']);
  expect(forms('win')).toEqual(['win']);
});
