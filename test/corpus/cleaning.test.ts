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
  ...['Verse 2 Ana', 'Verse One Ana, Bo', 'Verse 2 feat. Ana', 'Ana - Verse Two', 'Ana (Verse 2)', 'Verse_2', 'Vs. 2'],
  ...[
    'Chorus x 2',
    'Chorus 1 & 2',
    'Half Chorus',
    'Bridge to chorus:',
    'Middle 8',
    'Guitar Solo',
    'CHORUS to fade out',
  ],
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
  ...['transcribed by ana lee', 'Typist: Ana', 'Prod. Ana', 'Music & Lyrics: Ana', 'Ferry lyrics © Boat Songs'],
  ...['bo at example dot org', 'bo[at]example[dot]org', 'bo @ example.org', 'Please send corrections to the typist'],
  ...['Lyrics taken from example.org', '12 Embed', '- Advertisement -', 'Get tickets as low as £35'],
  ...['* first released as a b-side', 'Warning: include(a.txt): failed in /www/show.php on line 12'],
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
  ...['Verse one was just a warm up', 'Chorus Girls Dance', 'Artist: that is what they call me', 'Typed by my thumbs'],
  ...['Written by hand', 'Find me at harbour dot com tonight', 'Back to the top', 'Em', '*** the tide'],
])('%s stays', async (line) => expect(await around(line)).toEqual([[A, B, line, C, D]]));

test.each([
  'Night Ferry\n',
  'Night Ferry\n=====',
  'Night Ferry\nby Ana Lee\n',
  'Ana - Night Ferry',
  'Ana Lyrics\n"Night Ferry"',
  '12 Contributors\nTranslations\nDeutsch\nNight Ferry Lyrics',
])('%j above a song is no lyric', async (head) => {
  expect(await versesIn('a.txt', `${head}\n${A}\n${B}`)).toEqual([[A, B]]);
});

test('a short first line is no title, in double-spaced text or where all lines are capitalised', async () => {
  expect(await versesIn('a.txt', `Hey Ana\n\n${A}\n\n${B}`)).toEqual([['Hey Ana', A, B]]);
  expect(await versesIn('a.txt', 'WE SAIL\n\nWE ROW\nWE GO')).toEqual([['WE SAIL'], ['WE ROW', 'WE GO']]);
});

test('a corpus of one line is told where challenges go', async () => {
  const notes: string[] = [];
  await readCorpus([{ name: 'a.txt', text: A }], { onNote: (note) => notes.push(note) });
  expect(notes).toEqual([expect.stringMatching(/only one line in a.txt.*freestyle respond/)]);
});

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
