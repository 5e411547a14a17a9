// node bench/markup.mjs [--source hansards.en.gz --target hansards.fr.gz --gold hansards.gold [--links FILE]] [--lyrics FILE]
// With a bitext: wrongly marked words for each strategy, with gold links and with those of `freestyle align` in --links.
// With --lyrics: the time to answer a 10,000-line document in each format, outside decoding.
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { strToU8, zipSync } from 'fflate';
import { randomBelow, seededRandom } from '../dist/core/random.js';
import { readLines } from '../dist/corpus/text-file.js';
import { answerDocument } from '../dist/document/answer.js';
import { reinsert } from '../dist/markup/reinsert.js';
import { wordsOf } from '../dist/text/words.js';
import { timeCall, timeCommand } from './measure.mjs';

const options = Object.fromEntries(
  ['source', 'target', 'gold', 'links', 'lyrics', 'format'].map((name) => [name, { type: 'string' }]),
);
const { values } = parseArgs({ options });

const ROUNDS = 20;
const SETTINGS = [
  ['mtrain', 0],
  ['mtrain++', 0],
  ['cms', 0],
  ['cms', 1],
  ['cms', 2],
  ['cms', 3],
];

const sureLinks = (line) => Array.from(line.matchAll(/(\d+)-(\d+)/g), ([, from, to]) => [Number(from), Number(to)]);

/** One to three spans of one to five words that nest or lie apart, and never cover the whole sentence. */
function randomSpans(length, random) {
  const below = (count) => randomBelow(random, count);
  const spans = [];
  for (let tries = 1 + below(3); tries > 0; tries--) {
    const from = below(length);
    const to = Math.min(length, from + 1 + below(5));
    const crosses = spans.some(
      (span) =>
        (span.from < from && from < span.to && span.to < to) || (from < span.from && span.from < to && to < span.to),
    );
    if (!crosses && to - from < length) spans.push({ from, to });
  }
  return spans.sort((a, b) => a.from - b.from || b.to - a.to);
}

/** A word is judged if it is no punctuation and has a sure gold link. Its right tags are those of its gold sources. */
async function countErrors() {
  const [sources, targets, gold] = await Promise.all([values.source, values.target, values.gold].map(readLines));
  const linkSets = { gold, ...(values.links && { aligned: await readLines(values.links) }) };
  const table = Object.fromEntries(SETTINGS.map(([strategy, gap]) => [`${strategy}, gap ${gap}`, {}]));
  const random = seededRandom(1);
  let judgedWords = 0;
  for (let trial = 0; trial < ROUNDS * gold.length; trial++) {
    const at = trial % gold.length;
    const [source, target] = [sources[at], targets[at]].map((line) => line.trim().split(/\s+/));
    const spans = randomSpans(source.length, random);
    const right = new Map();
    for (const [from, to] of sureLinks(gold[at]).filter(([, to]) => /[\p{L}\p{N}]/u.test(target[to]))) {
      const own = spans.flatMap((span, id) => (span.from <= from && from < span.to ? [id] : []));
      right.set(to, [...new Set([...(right.get(to) ?? []), ...own])].sort());
    }
    judgedWords += right.size;
    for (const [name, lines] of Object.entries(linkSets)) {
      const sentences = {
        spans,
        sourceLength: source.length,
        targetLength: target.length,
        links: sureLinks(lines[at]),
      };
      for (const [strategy, maxGap] of SETTINGS) {
        const { covers } = reinsert(sentences, { strategy, maxGap });
        const row = table[`${strategy}, gap ${maxGap}`];
        row[name] = (row[name] ?? 0) + [...right].filter(([word, ids]) => `${covers[word]}` !== `${ids}`).length;
      }
    }
  }
  console.log(`Wrongly marked of ${judgedWords} words (${gold.length} pairs, ${ROUNDS} random markups each):`);
  console.table(table);
}

const lastWord = (line, open, close) => line.replace(/\w+(?=\W*$)/, `${open}$&${close}`);
const clock = (second) => new Date(1000 * second).toISOString().slice(11, 19);
const TEXT = '<w:t xml:space="preserve">';
const DOCUMENTS = {
  txt: (lines) => lines.join('\n'),
  html: (lines) => `<p>${lines.map((line) => lastWord(line, '<b>', '</b>')).join('<br>\n')}</p>`,
  md: (lines) => lines.map((line, at) => lastWord(line, '**', '**') + (at % 8 === 7 ? '\n' : '  ')).join('\n'),
  lrc: (lines) => lines.map((line, at) => `[${Math.floor(at / 20)}:${3 * (at % 20)}.00]${line}`).join('\n'),
  srt: (lines) =>
    lines
      .map(
        (line, at) =>
          `${at + 1}\n${clock(3 * at)},000 --> ${clock(3 * at + 2)},500\n${lastWord(line, '<i>', '</i>')}\n`,
      )
      .join('\n'),
  docx: (lines) => {
    const bold = (line) => lastWord(line, `</w:t></w:r><w:r><w:rPr><w:b/></w:rPr>${TEXT}`, '');
    const body = lines.map((line) => `<w:p><w:r>${TEXT}${bold(line)}</w:t></w:r></w:p>`).join('');
    return zipSync({ 'word/document.xml': strToU8(`<w:document><w:body>${body}</w:body></w:document>`) });
  },
};

async function timeDocument(format) {
  const lines = (await readLines(values.lyrics)).filter((line) => /^[^&<>*]+$/.test(line)).slice(0, 10_000);
  const file = { name: `song.${format}`, bytes: Buffer.from(DOCUMENTS[format](lines)) };
  const mirror = (words) => ({
    text: words.toReversed().join(' '),
    links: words.map((_, at) => [at, words.length - 1 - at]),
  });
  const { wall, cpu } = await timeCall(() =>
    answerDocument(file, async (all) => all.map((line) => mirror(wordsOf(line)))),
  );
  console.log(`${format}: ${lines.length} lines in ${wall.toFixed(2)} s (${cpu.toFixed(2)} CPU s)`);
}

if (values.gold) await countErrors();
if (values.format) await timeDocument(values.format);
else if (values.lyrics) {
  // A new process for each format, so that none gains from another's warm-up.
  for (const format of Object.keys(DOCUMENTS)) {
    const command = [process.execPath, fileURLToPath(import.meta.url), '--lyrics', values.lyrics, '--format', format];
    process.stdout.write(timeCommand(command).stdout);
  }
}
