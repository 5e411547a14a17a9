// One song in many forms.
import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { A, B, C, D, docxOf, LINES, paragraph, run, TEXT } from '../support/song.js';

const json = JSON.stringify;
const menu = '<ul><li><a href="/">Home</a></li><li><a href="/a">All the artists from A to Z</a></li></ul>';
const timing = (second: number, mark: string) =>
  `00:00:${String(second).padStart(2, '0')}${mark}000 --> 00:00:${String(second + 2).padStart(2, '0')}${mark}500`;
const SECONDS = [0, 3, 20, 23];

export const SAMPLES: Record<string, string | Uint8Array> = {
  'mac.txt': TEXT.replaceAll('\n', '\r'),
  'notepad.txt': iconv.encode(TEXT.replaceAll('\n', '\r\n').replaceAll("'", '’'), 'windows-1252'),
  'unicode.txt': iconv.encode(TEXT, 'utf-16be', { addBOM: true }),
  'packed.txt.gz': gzipSync(`\ufeff${TEXT}`),
  'terminal.txt': TEXT.replace(A, `\x1b[32m${A}\x1b[0m`),
  'double.txt': TEXT.replaceAll('\n', '\n\n'),
  'double-headers.txt': `Verse 1\n\n${A}\n\n${B}\n\nChorus\n\n${C}\n\n${D}`,
  'site.txt': `3 ContributorsFerry LyricsA song about boats.\nIt was cut in a day… Read More \n[Verse 1]\n${A}\nSee Ana LiveGet tickets as low as $40You might also like${B}[Hook]\n${C}\n${D}1.2KEmbed`,
  'older-site.txt': `Ferry Lyrics${TEXT.trim()}EmbedShare URLCopyEmbedCopy`,
  'chords.txt': `Capo: 2\nAm   F   C/G\n${A}\nG7\n${B}\n\nAm F\n${C}\n${D} (x2)`,
  'duet.txt': `Ana: ${A}\nAna: ${B}\nChorus: ${C}\n[Bo] ${D}\nsend fixes to bo@example.org`,
  'archive.html': `<html><body><a href="..">Back</a><br>Hosted for free<pre>\nArtist: Ana\nTyped by: bo\n\n${TEXT.replace('è', '&egrave;')}</pre></body></html>`,
  'page.html': `<!doctype html><title>Ferry</title><body class="has-sidebar">${menu}<h1>Ferry</h1><div><b>Play it now</b><div>${A}<br>\n<i>${B}<br><br>${C}</i><br/>${D}</div><p>Rate this song</p></div><div class="comments"><p>So good<br>I cried</p></div><footer>About us</footer>`,
  'annotated.html': `<html><script>a<b</script>${menu}<main><p>About the song and the people who made it</p><div data-lyrics-container="true"><div data-exclude-from-selection="true">2 Contributors</div>[Verse]<br><a href="/1"><span>${A}<br>${B}</span></a></div><div>Buy tickets</div><div data-lyrics-container="true">[Hook]<br>${C}<br>${D}</div></main>`,
  'paragraphs.html': `<p>${A}</p><p>${B}</p><p>&nbsp;</p><p>${C}</p><p>${D}</p>`,
  'stanzas.html': `<div><div>${A}</div><div>${B}</div></div><div><div>${C}</div><div>${D}<sup>1</sup></div></div>`,
  'artist.json': json({ name: 'Ana', description: { text: 'A singer' }, songs: [{ lyrics: TEXT }, { lyrics: null }] }),
  'songs.jsonl': `${json({ title: 'Ferry', text: TEXT })}\n${json({ title: 'Tide', text: '[Instrumental]' })}\n`,
  'verses.json': json({ song: { lyrics: [LINES.slice(0, 2), LINES.slice(2)] } }),
  'titled.csv': `Lyrics\n\nTitle,Song Lyrics,Year\nFerry,"${TEXT}",1999\n,,\n`,
  'pipes.csv': `artist|lyrics\nAna|"${TEXT}"`,
  'unnamed.tsv': `Qui\tQuoi\nAna\t"${TEXT}"\n`,
  'escaped.csv': `sep=;\nsong;text\nFerry;${TEXT.replaceAll('\n', '\\n')}\n`,
  'rows.csv': `song,line\nFerry,${A}\nFerry,${B}\n,\nFerry,${C}\nFerry,${D}\n`,
  'translated.lrc': `[ti:Ferry]\n[00:00.00]作词 : Ana\n[00:00.00]<00:00.00>${A.replace(' at', ' <00:01.50>at')}\n[00:00.00]Le bac part\n[00:04]${B}\n[00:44.1]${D}\n[00:40.00]${C}\n[00:44.10]En retard`,
  'cues.srt': LINES.map((line, at) => `${at + 1}\n${timing(SECONDS[at], ',')}\n{\\an8}<i>${line}</i>\n`).join('\n'),
  'cues.vtt': `WEBVTT\n\nSTYLE\n::cue { color: red }\n\n${LINES.map((line, at) => `NOTE on it\n\ncue-${at}\n${timing(SECONDS[at], '.')} line:0\n<v Ana>${line}\n`).join('\n')}`,
  'song.cho': `{t:Ferry}\n# tune down\n{sov}\n[C]${A.replace('seven', 'se[G/B]ven')}\n[C] [G]\n${B}\n{eov}\n{sot}\nslide up here\n{eot}\n{c:Softly}\n${C}\n${D}`,
  'song.md': `+++\ntitle = "Ferry"\n+++\nFerry\n=====\n\n> *${A}\\\n> ${B}*[^1]\n\n<!-- to do\nmore -->\n- ${C.replace('lights', '[**lights**][note]')}\n- ${D} ![boat](b.png)\n\n\`\`\`js\nlet a\n\`\`\`\n[note]: https://example.org\n[^1]: A true story`,
  'poem.xml': `<TEI><teiHeader><title>Ferry</title></teiHeader><text><body><head>Ferry</head><lg><l>${A.replace('seven', '<choice><sic>sevn</sic> <corr>seven</corr></choice>')}<note>A boat</note></l><l>${B.replace(' and', '\n  and')}</l></lg><lg><l>${C}</l><l>${D}</l></lg></body></text></TEI>`,
  'scraped.txt': `${TEXT.replace('è', '&egrave;').replaceAll('\n', '<br>\n')}\nwritten by ana lee`,
  'numbered.txt': `1. ${A}\n${B} (oh (oh))\n\n2. ${C}\n${D}See Ana LiveGet tickets as low as $40You might also like`,
  'bullets.txt': `* ${A}\n* ${B}\n\n* ${C}\n* ${D}1KEmbed`,
  'lone-chords.txt': `G\n${A}\n   Em\n${B}\n\nD  N.C.\n${C}\nC\n${D}`,
  'boxed.html': `<div>Welcome aboard</div><div id="lyrics">\n${TEXT}</div><div>Tell your friends</div>`,
  'classes.html': `${menu}<div><p class="verse">${A}<br>${B}</p><p class="loud">${C}<br>${D}</p></div>`,
  'cells.html': `<table><tr><td><a href="a">Home</a><br><a href="b">New</a><br>Search here<td>${A}<br>${B}<p>${C}<br>${D}</table>`,
  'columns.json': json({ title: { 0: 'Ferry' }, lyrics: { 0: TEXT } }),
  'padded.csv': `"Title", "Lyrics"\n"Ferry", "${TEXT}"\n`,
  'flag.csv': `has_lyrics,full_lyrics\nyes,"${TEXT}"\n`,
  'listed.csv': `title,lyrics\nFerry,"['${A}', ""${B}"", '', '${C}', ""${D}""]"\n`,
  'verse-numbers.csv': `verse,line\n1,${A}\n1,${B}\n2,${C}\n2,${D}\n`,
  'hours.lrc': `[00:59:54.00]${A}\n[00:59:57.00]${B}\n\n[01:00:00.00]${C}\n[01:00:03.00]${D}`,
  'wrapped.srt': LINES.map(
    (line, at) => `${at + 1}\n${timing(SECONDS[at], ',')}\n# ${line.replace(' the', '\nthe')} #\n`,
  ).join('\n'),
  'paragraphs.docx': docxOf(
    paragraph(run('Ferry'), 'Titre1') + [A, B, '', C, D].map((line) => paragraph(run(line))).join(''),
  ),
  'breaks.docx': docxOf(
    paragraph(`<w:r><w:t>${A}</w:t><w:br/><w:t>${B}</w:t></w:r>`) +
      paragraph(
        `${run(C.slice(0, 6), '<w:b/>')}<w:del><w:r><w:delText>old</w:delText></w:r></w:del>${run(C.slice(6))}<w:r><w:br/></w:r>${run(D)}`,
      ),
  ),
};
