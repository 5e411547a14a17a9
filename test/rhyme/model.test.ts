import { describe, expect, test } from 'vitest';
import { pronounce, rimeVowels } from '../../src/rhyme/dictionary.js';
import { learnRhymes } from '../../src/rhyme/learn.js';
import { RhymeModel } from '../../src/rhyme/model.js';
import { choosePronunciations, parsePronunciations } from '../../src/rhyme/pronunciations.js';
import { encodeVerses } from '../../src/text/encode.js';
import { allWords } from '../../src/text/vocabulary.js';

const text = encodeVerses([
  ['I write at night beside a knight', 'the time is right to climb inside'],
  ['we keep on runnin and the money is funny', 'the storm is coming but it will be sunny'],
  ['I read the red letter', 'you need to do better', 'a coin for going and flowin to the shizzle'],
]);
const notes: string[] = [];
const pronunciations = await choosePronunciations('auto', text.vocabulary, { onNote: (note) => notes.push(note) });
const model = new RhymeModel(learnRhymes({ text, method: 'full', pronunciations }).tables, text.vocabulary);
const words = allWords(text.vocabulary);
const rhymesOf = (word: string) => model.rhymesOf(word).map(({ id }) => words[id]);

describe('with CMUdict', () => {
  test('auto says what it chose', async () => {
    const foreign = encodeVerses([['я вышел утром на дорогу']]).vocabulary;
    expect(await choosePronunciations('auto', foreign, { onNote: (note) => notes.push(note) })).toBeUndefined();
    expect(notes).toEqual([expect.stringMatching(/^Using the CMU/), expect.stringMatching(/text alone.* 0%/)]);
  });

  test('matching vowels are strong and all else is weak', () => {
    const listed = words.filter((word) => pronounce(pronunciations, word).length > 0);
    const keys = (word: string) => pronounce(pronunciations, word).map((phones) => rimeVowels(phones).join());
    const homophones = ['night knight', 'write right', 'read red'];
    for (const [at, a] of listed.entries()) {
      for (const b of listed.slice(at + 1)) {
        const strength = model.strength(a, b);
        expect(model.strength(b, a)).toBe(strength);
        if (homophones.includes(`${a} ${b}`)) expect(strength).toBe(0);
        else if (keys(a).some((key) => keys(b).includes(key)))
          expect(strength, `${a} ${b}`).toBeGreaterThanOrEqual(0.7);
        else expect(strength, `${a} ${b}`).toBeLessThanOrEqual(0.4);
      }
    }
  });

  test('lists are best first, agree with strength, and hold no homophone', () => {
    for (const word of ['night', 'honey', 'fizzle', 'zzight']) {
      const strengths = model.rhymesOf(word).map(({ strength }) => strength);
      expect(strengths).toEqual(strengths.toSorted((a, b) => b - a));
      expect(strengths).toEqual(rhymesOf(word).map((rhyme) => model.strength(word, rhyme)));
    }
    expect(rhymesOf('night').slice(0, 3)).toEqual(['write', 'right', 'beside']);
    expect(rhymesOf('night')).not.toContain('knight');
  });

  test('a dropped g is heard', () => {
    expect(model.strength('runnin', 'coming')).toBeGreaterThan(0.7);
    expect(model.strength('runnin', 'running')).toBe(0);
    expect(rhymesOf('goin')[0]).toBe('flowin');
  });

  test('slang rhymes by its spelling', () => expect(rhymesOf('fizzle')[0]).toBe('shizzle'));

  test('a word with no true rhyme gets weak ones', () => {
    expect(model.rhymesOf('family')[0].strength).toBeLessThanOrEqual(0.4);
  });

  test('syllables, vowels and the rhyming part', () => {
    expect(['time', 'money', 'imagination'].map((word) => model.syllablesOf(word))).toEqual([1, 2, 5]);
    expect(Array.from(model.vowelsOf('daylight'))).toEqual([model.vowelsOf('say')[0], model.vowelsOf('time')[0]]);
    expect(['right', 'letter', 'beside'].map((word) => word.slice(model.rhymingPart(word)))).toEqual([
      'ight',
      'etter',
      'ide',
    ]);
  });
});

describe('a dictionary file', () => {
  const modelOf = (file: string) => {
    const pronunciations = parsePronunciations({ name: 'mine.dict', text: file });
    return new RhymeModel(learnRhymes({ text, method: 'full', pronunciations }).tables, text.vocabulary);
  };

  test.each([
    [';;; old style\nREAD  R IY1 D\nREAD(1)  R EH1 D\nSAID  S EH1 D\nMIGHTY  M AY1 T IY0\n'],
    ['read\tR IY1 D\nread\tR EH1 D # past\n\nsaid\tS EH1 D\nmighty\tM AY1 T IY0'],
    ['read\t0.6\tR IY1 D\nread\t\tR EH1 D\tpast tense\nsaid\tS EH1 D\nmighty\tM AY1 T IY0'],
    ['word,phones\nread,R IY1 D\nread,R EH1 D\n"said","S EH1 D"\nmighty,m ay1 t iy0'],
    ['read\t/ˈɹiːd/, /ˈɹɛd/\nsaid\t/ˈsɛd/\nmighty [ˈmaɪ.ti]'],
  ])('reads %j', (file) => {
    const own = modelOf(file);
    expect([own.isPerfect('read', 'said'), own.isPerfect('mighty', 'said')]).toEqual([true, false]);
    expect(own.syllablesOf('mighty')).toBe(2);
  });

  test.each([
    ['read R IY1 D\nsaid', /mine.dict, line 2/],
    ['I walk the line\nand all is fine', /mine.dict, line \d/],
    ['R IY1 D\tread', /mine.dict, line 1/],
    [';;; nothing', /holds no pronunciations/],
  ])('refuses %j', (file, message) => expect(() => modelOf(file)).toThrow(message));
});
