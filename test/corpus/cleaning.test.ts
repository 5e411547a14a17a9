import { expect, test } from 'vitest';
import { readCorpus } from '../../src/corpus/read.js';
import { A, B, C, D, TEXT, versesIn } from '../support/song.js';

const around = (line: string) => versesIn('a.txt', `${A}\n${B}\n${line}\n${C}\n${D}`);

test.each([
  ...[
    '[Verse 2: Ana & Bo]',
    '[Ana]',
    'Chorus',
    'CHORUS x2',
    'chorus(2x)',
    '(Hook)',
    '**Bridge**',
    '{Outro}',
    'Pre-Chorus:',
  ],
  ...[
    'Verse Two: Ana',
    '2nd Verse',
    'Verse #3',
    'Intro/Chorus:',
    '(Chorus) Ana',
    'Hook - Bo',
    'Repeat chorus',
    'Part II',
  ],
  ...['Chorus (repeat until fade)', 'Repeat Chorus 2 times', 'Refrain :', 'Припев:', 'XIV.', '(Instrumental)', '* * *'],
])('%s starts a verse', async (line) => {
  expect(await around(line)).toEqual([
    [A, B],
    [C, D],
  ]);
});

test.each([
  ...[
    'Typed by: someone',
    'Transcribed by dj_bo',
    'Produced by Ana Lee and Bo',
    'Written and performed by Ana',
    'Lyrics by Bo',
  ],
  ...['corrections to bo[at]example.org', 'more at www.example.org', '© 1999 Boat Songs', 'Songwriters: ana lee'],
  ...['You might also like', '14Embed', 'Embed', 'See Ana Live', 'Get tickets as low as $35', 'Advertisement'],
  ...['(Yeah, you know it)', '(x2)', 'Repeat 3X', '[?]', '{*laughter*}', '*coughs*', '...', 'C G Am F'],
])('%s is dropped', async (line) => expect(await around(line)).toEqual([[A, B, C, D]]));

test.each([
  ...[
    'Chorus of angels on the quay',
    'Verse, a breeze along the shore',
    'Hook, line and sinker',
    'Bridge over the bay',
  ],
  ...['Written by the hand of the tide', 'Produced by the streets, raised by the sea', 'Music: the only boat I own'],
  ...['You might also like the view', 'See me live', 'The nails embed', 'Instrumental in my fall', 'Repeat after me'],
  ...[
    'Meet me @ the pier',
    'Behold: the day',
    'A bad cab',
    'constructor __proto__ toString',
    'I',
    'Break',
    '1, 2, 3, 4',
  ],
  '(And all the boats that ever left have turned for home)',
])('%s stays', async (line) => expect(await around(line)).toEqual([[A, B, line, C, D]]));

test("a poet's parentheses stay", async () => {
  const lines = [
    'The boat (quoth she) is on the bay,',
    '(Heaven keep it!)',
    'And I must wait (so runs the lay)',
    'Until the closing of the day.',
  ];
  expect(await versesIn('a.txt', lines.join('\n'))).toEqual([lines]);
});

test('a song counts once, whatever its case and breaks, and another with the same opening counts too', async () => {
  const texts = [TEXT, `[Verse]\n${TEXT.toUpperCase().replace('\n\n', '!\n')}`, `${A}\n${C}`, `${A}\n${C}`];
  const songs = await readCorpus(texts.map((text, at) => ({ name: `${at}`, text })));
  expect(songs.map(({ source }) => source)).toEqual(['0', '2']);
});

test('verbatim text keeps every line and verse in its place', async () => {
  const text = '[Chorus]\n\n(yeah)\n\n\n...\n \nit’s (not) x2\n';
  const songs = await readCorpus([{ text }, { text }], { verbatim: true });
  const verses = [['[Chorus]'], ['(yeah)'], ['...'], ["it's (not) x2"]];
  expect(songs.map((song) => song.verses)).toEqual([verses, verses]);
});
