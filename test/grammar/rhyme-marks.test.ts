import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markRhymes } from '../../src/grammar/rhyme-marks.js';
import { loadGrammar } from '../../src/index.js';
import { cleanLine } from '../../src/text/clean-line.js';

const grammar = await loadGrammar();

/** End rhymes in braces, inner ones between underscores. */
const drawn = (...verse: string[]) =>
  markRhymes(grammar, verse).map(({ parts }) =>
    parts
      .map(({ text, label, isInner }) => (label === undefined ? text : isInner ? `_${text}_` : `{${text}}`))
      .join(''),
  );

test('marks as many syllables as rhyme, across words, and rhymes inside a line', () => {
  expect(drawn('I came on the midnight train', 'With a cane, for it looks like rain!')).toEqual([
    'I came on the midn{ight train}',
    'With a c_ane_, for it looks l{ike rain}!',
  ]);
});

test('passes over headers and ad-libs', () => {
  const verse = ['[Verse 1]', 'Down by the water (yeah)', 'Chorus:', 'I told my daughter'];
  expect(drawn(...verse)).toEqual([verse[0], 'Down by the w{ater} (yeah)', verse[2], 'I told my d{aughter}']);
  expect(markRhymes(grammar, verse).map(({ syllables }) => syllables)).toEqual([0, 5, 0, 5]);
});

test('the parts of any line spell it, and labels count from 0', () => {
  const word = fc.oneof(
    fc.constantFrom('night', "'light", 'İstanbul', 'day', '(hey)', 'away,', '夜の光', 'hmm'),
    fc.string({ unit: 'grapheme' }),
  );
  const line = fc.array(word, { maxLength: 5 }).map((words) => words.join(' '));
  fc.assert(
    fc.property(fc.array(line, { maxLength: 6 }), (verse) => {
      const marked = markRhymes(grammar, verse);
      expect(marked.map(({ parts }) => parts.map(({ text }) => text).join(''))).toEqual(verse.map(cleanLine));
      const labels = [...new Set(marked.flatMap(({ label }) => label ?? []))];
      expect(labels).toEqual([...labels.keys()]);
    }),
  );
});
