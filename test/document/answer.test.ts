import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import iconv from 'iconv-lite';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { answerDocument } from '../../src/document/answer.js';
import { wordsOf } from '../../src/text/words.js';
import { SAMPLES } from '../corpus/samples.js';
import { freestyle, scratchFolder } from '../support/cli.js';
import { A, bytesOf, docxOf, LINES, paragraph, run, VERSES, versesIn } from '../support/song.js';

const backwards = (line: string) => wordsOf(line).reverse().join(' ');

/** Answers with the words in reverse, so that every link crosses. */
const mirror = async (challenges: string[]) =>
  challenges.map((line) => ({
    text: backwards(line),
    links: wordsOf(line).map((_, at, all) => [at, all.length - 1 - at]),
  }));
const always = (text: string) => async (challenges: string[]) => challenges.map(() => ({ text, links: [] }));

const answerBytes = (name, content, options = {}, respond = mirror) =>
  answerDocument({ name, bytes: bytesOf(content) }, respond, options);
const answer = async (...request) => strFromU8(await answerBytes(...request));
const bodyOf = (docx) => /<w:body>(.*)<\/w:body>/.exec(strFromU8(unzipSync(docx)['word/document.xml']))[1];
const CUE = '1\n00:00:01,000 --> 00:00:02,000\n';

test.each([
  [
    'a.txt',
    '[Hook]\r\n  one two (yeah) x2\r\n\r\nChorus: we sail far out at dawn',
    '[Hook]\r\n  two one (yeah) x2\r\n\r\nChorus: dawn at out far sail we',
  ],
  [
    'a.html',
    '<h1>one two</h1><p>one <b>t</b>wo <a href="n">three</a></p>',
    '<h1>one two</h1><p><a href="n">three</a> <b>two</b> one</p>',
  ],
  ['a.html', '<p>one <i>two<br>three</i> four</p>', '<p><i>two</i> one<i><br></i>four <i>three</i></p>'],
  [
    'a.html',
    '<p>&nbsp;<em>it’s (uh) <b>caf&eacute;</b> <img src=x>time</em></p>',
    "<p>&nbsp;<em><img src=x>time <b>café</b> it's</em></p>",
  ],
  [
    'a.md',
    '# one two\n\n> one **two _three_** [four](u "t")  \n',
    '# one two\n\n> [four](u "t") **_three_ two** one  \n',
  ],
  [
    'a.md',
    '*one two\nthree four*\n\n- [five] `six`\n\n[five]: /u',
    '*two one\nfour three*\n\n- <code>six</code> [five][five]\n\n[five]: /u',
  ],
  [
    'a.lrc',
    '[ti:A b]\n[00:01.00][00:09.00]one <00:02.00>two <00:03.00>three\n[00:01.00]un deux',
    '[ti:A b]\n[00:01.00][00:09.00]<00:02.00>three <00:03.00>two one\n[00:01.00]un deux',
  ],
  ['a.srt', `${CUE}One <i>two\nthree</i> four\n`, `${CUE}four <i>three two</i> one\n`],
  ['a.srt', `${CUE}{\\an8}♪ <i>one</i> two ♪\n`, `${CUE}{\\an8}♪ two <i>one</i> ♪\n`],
])('%s: %j', async (name, content, expected) => expect(await answer(name, content)).toBe(expected));

test.each([
  ['a.txt', ' one two\nthree four', ' one two\n two one\nthree four\nfour three'],
  ['a.html', '<p><b>one</b> two<img></p>', '<p><b>one</b> two<img><br>two <b>one</b></p>'],
  ['a.md', '1. **one** two\n', '1. **one** two  \n   two **one**\n'],
  ['a.lrc', '[00:01.00]one two\n', '[00:01.00]one two\n[00:01.00]two one\n'],
  ['a.srt', `${CUE}one two\n`, `${CUE}one two\ntwo one\n`],
])('%s interleaved', async (name, content, expected) => {
  expect(await answer(name, content, { interleave: true })).toBe(expected);
});

test.each([
  ['a.md', 'one two [three](u)', 'x y z', 'x y [z](u)'],
  ['a.html', '<p><a href=u>one</a> <b>two</b> three', 'x y z', '<p><a href=u>x</a> y z'],
  ['a.html', '<p><a href=u>one</a> <a href=v>two</a> three', 'x', '<p><a href=u>x</a><a href=v>&#8224;</a>'],
  ['a.html', '<p>one<a href=u>[1]</a> two', 'x y', '<p>x y <a href=u>[1]</a>'],
])('in %s, the hyperlinks of %j outlast a response without word links', async (name, content, response, expected) => {
  expect(await answer(name, content, {}, always(response))).toBe(expected);
});

test('two hyperlinks that lead to one word both stay', async () => {
  const respond = async () => [{ text: 'x y', links: [0, 1].map((word) => [word, 0]) }];
  expect(await answer('a.md', '[one](u) [two](v)', {}, respond)).toBe('[x](u) [y](v)');
});

test('in docx, properties and links move, and a word with two sources has the properties of both', async () => {
  const [size, link] = ['<w:sz w:val="28"/>', (content) => `<w:hyperlink r:id="r1">${content}</w:hyperlink>`];
  const heading = paragraph(run('one two'), 'Titre1');
  const docx = docxOf(
    heading + paragraph(run('one ', `<w:i/>${size}`) + run('two ', `<w:b/>${size}`) + link(run('three', size))),
  );
  const respond = async () => [
    {
      text: 'x y z',
      links: [
        [2, 0],
        [0, 2],
        [1, 2],
      ],
    },
  ];
  expect(bodyOf(await answerBytes('a.docx', docx, {}, respond))).toBe(
    heading + paragraph(link(run('x', size)) + run(' y ', size) + run('z', `<w:b/><w:i/>${size}`)),
  );
});

test('in docx, a response gets a paragraph like its challenge', async () => {
  const docx = docxOf(paragraph(run('one two'), 'Lyric'));
  expect(bodyOf(await answerBytes('a.docx', docx, { interleave: true }))).toBe(
    paragraph(run('one two'), 'Lyric') + paragraph(run('two one'), 'Lyric'),
  );
});

test.each(
  Object.keys(SAMPLES).filter((name) => /\.(?:html|md|docx|lrc|srt|vtt)$|mac|notepad|unicode|chords/.test(name)),
)('an answered %s reads as the responses', async (name) => {
  expect(await versesIn(name, await answerBytes(name, SAMPLES[name]))).toEqual(
    VERSES.map((verse) => verse.map(backwards)),
  );
});

test('a response is text, whatever it holds', async () => {
  const text = '1. <b>x</b> &amp; **y** [00:01.00] {\\an8}\n# z';
  const written = (name, content) => answer(name, content, {}, always(text));
  const escaped = '1. &lt;b&gt;x&lt;/b&gt; &amp;amp; **y** [00:01.00] {\\an8} # z';
  expect(await written('a.html', '<p>one two</p>')).toBe(`<p>${escaped}</p>`);
  expect(marked.parse(await written('a.md', 'one two'))).toBe(`<p>${escaped}</p>\n`);
  expect(bodyOf(await answerBytes('a.docx', docxOf(paragraph(run('one'))), {}, always(text)))).toBe(
    paragraph(run(escaped)),
  );
  expect(await written('a.lrc', '[00:01.00]one')).not.toMatch(/.[[<\n]/);
  expect((await written('a.srt', `${CUE}one`)).slice(CUE.length)).not.toMatch(/[{<\n]/);
});

test('the encoding is kept, unless it cannot hold a response', async () => {
  const latin = iconv.encode(LINES[1], 'windows-1252');
  expect([...(await answerBytes('a.txt', latin, {}, always('été')))]).toEqual([0xe9, 0x74, 0xe9]);
  expect(await answer('a.txt', latin, {}, always('да'))).toBe('да');
  expect(await answer('a.html', '<p>one</p>', {}, always('é'))).toBe('<p>&#233;</p>');
});

test('each distinct line is asked once, and one that is too long stays', async () => {
  const [asked, notes, long] = [[], [], 'word '.repeat(70)];
  const respond = (challenges) => mirror(asked[asked.push(challenges) - 1]);
  const output = await answer(
    'a.txt',
    `one two\n${long}\none  two (hey)`,
    { onNote: (note) => notes.push(note) },
    respond,
  );
  expect([asked, output, notes.length]).toEqual([[['one two']], `two one\n${long}\ntwo one (hey)`, 1]);
});

/** For each word of a page, the names of the inline elements around it. Fails unless they nest. */
function tagsOfWords(html: string): string[] {
  const [open, words] = [[], []];
  for (const [, slash, name] of html.matchAll(/<(\/?)(\w+)[^>]*>|\w+/g)) {
    if (!name) words.push([...new Set(open)].sort().join());
    else if (slash) expect(open.pop()).toBe(name);
    else if (name !== 'br') open.push(name);
  }
  expect(open).toEqual([]);
  return words;
}

test.each([
  [
    'a.html',
    ['<b>', '</b>', '<i>', '</i>', '<a href="u">', '</a>'],
    (line) => `<p>a b c d e ${line}</p>`,
    (page) => page,
  ],
  ['a.md', ['**', '**', '_', '_', '[', '](u)'], (line) => line, marked.parse],
])('in %s, random nested markup ends up on the linked words', async (name, marks, wrap, render) => {
  const phrase = (kinds: number[]) =>
    fc
      .array(
        fc.oneof(
          fc.constant('word'),
          ...kinds.map((kind) =>
            phrase(kinds.filter((other) => other !== kind)).map((inner) => marks[kind] + inner + marks[kind + 1]),
          ),
        ),
        { minLength: 1, maxLength: 3 },
      )
      .map((parts) => parts.join(' '));
  await fc.assert(
    fc.asyncProperty(phrase([0, 2, 4]), async (line) => {
      expect(tagsOfWords(render(await answer(name, wrap(line))))).toEqual(tagsOfWords(render(wrap(line))).reverse());
    }),
  );
});

const path = scratchFolder();

test('the command answers a file, and never overwrites it', () => {
  const input = path('song.md', `# Ferry\n\n**${A}**\n`);
  expect(freestyle(['answer', input, '-o', path('out.md')]).status).toBe(0);
  expect(readFileSync(path('out.md'), 'utf8')).toBe(`# Ferry\n\n**${freestyle(['respond', A]).stdout.trim()}**\n`);
  expect(freestyle(['answer', input, '-o', input])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('also an input'),
  });
});

test.each(['page.html', 'annotated.html', 'song.md', 'translated.lrc', 'cues.vtt'])(
  'whatever breaks %s, answering each line with itself keeps the words',
  async (name) => {
    const splinter = fc.constantFrom('<b>', '</b>', '</p>', '<br>', '<img>', '&amp;', '\n', ' (uh) ', '&nbsp;');
    const echo = async (challenges) =>
      challenges.map((text) => ({ text, links: wordsOf(text).map((_, at) => [at, at]) }));
    const words = async (content) => (await versesIn(name, content).catch(() => [])).flat().flatMap(wordsOf);
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(fc.nat(), splinter), { maxLength: 5 }), async (edits) => {
        const pieces = (SAMPLES[name] as string).split(/(?<=[a-z] )(?=[a-z]+ )/);
        for (const [at, added] of edits)
          pieces[1 + (at % (pieces.length - 1))] = added + pieces[1 + (at % (pieces.length - 1))];
        const content = pieces.join('');
        expect(await words(await answerBytes(name, content, {}, echo))).toEqual(await words(content));
      }),
      { numRuns: Number(process.env.FUZZ_RUNS ?? 20) },
    );
  },
);
