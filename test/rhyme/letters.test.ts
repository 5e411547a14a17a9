import { expect, test } from 'vitest';
import { discoverVowels, vowelGroups } from '../../src/rhyme/letters.js';
import { wordsOf } from '../../src/text/words.js';

const vowelsOf = (text: string) => [...discoverVowels([...new Set(wordsOf(text))])].sort().join('');

test('finds the vowels of English, though "ng" and "gh" abound', () => {
  const text = `running singing bringing light night might right fighting along among strong young tongue making taking
    cats dogs hands words sounds birds jumps river paper number sudden moment hidden under over matter little summer
    garden window letter music public common happen forest winter butter rapid limit solid cabin robot human
    getting going again begin together began forget sugar magic legal`;
  expect(vowelsOf(text)).toBe('aeiou');
});

test('accents do not hide a vowel', () => {
  expect(vowelGroups('déjà', 'ae')).toEqual([
    [1, 2],
    [3, 4],
  ]);
  expect(vowelGroups('cœur', 'uœ')).toEqual([[1, 3]]);
});

test('each character of a syllabic script is a group', () => {
  expect(['사랑해', '月亮'].map((word) => vowelGroups(word, '').length)).toEqual([3, 2]);
});
