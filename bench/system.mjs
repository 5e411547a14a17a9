// Times each stage of the system, beside each peer whose path is given:
// npm run bench -- [--corpus FILE] [--challenges TSV] [--presets paper,default] [--pialign BINARY] [--fast-align BINARY]
//   [--lmplz BINARY] [--query BINARY --held-out FILE] [--python PYTHON_WITH_MARKOVIFY]
import { execFileSync } from 'node:child_process';
import { closeSync, openSync, readFileSync, statSync, writeFileSync, writeSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { readCorpus } from '../dist/corpus/read.js';
import { versesOf } from '../dist/corpus/song.js';
import { loadGrammar } from '../dist/index.js';
import { arpaLines } from '../dist/lm/arpa.js';
import { estimateNgrams } from '../dist/lm/kneser-ney.js';
import { indexLines } from '../dist/lm/line-index.js';
import { encodeVerses } from '../dist/text/encode.js';
import { allWords } from '../dist/text/vocabulary.js';
import { writeSentences } from './gensim.mjs';
import { FREESTYLE, quantile, readChallenges, timeCall, timeCommand, withScratch } from './measure.mjs';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const paths = 'corpus challenges presets pialign fast-align lmplz query held-out python'.split(' ');
const { values } = parseArgs({ options: Object.fromEntries(paths.map((name) => [name, { type: 'string' }])) });
const { corpus = here('../corpora/starter'), presets = 'paper,default' } = values;

const MARKOVIFY = `import sys, time, markovify
if sys.argv[1] == 'train':
    open(sys.argv[3], 'w').write(markovify.NewlineText(open(sys.argv[2]).read(), well_formed=False).to_json())
else:
    model = markovify.NewlineText.from_json(open(sys.argv[2]).read())
    for _ in range(int(sys.argv[1])):
        start = time.perf_counter()
        model.make_sentence()
        print(1000 * (time.perf_counter() - start))`;

const report = (label, text) => console.log(`${label.padEnd(44)}${text}`);
const costs = ({ wall, cpu, megabytes }) =>
  `${wall.toFixed(2)} s, ${cpu.toFixed(2)} CPU s${megabytes ? `, ${Math.round(megabytes)} MB` : ''}`;
const latency = (times) =>
  `median ${quantile(times, 0.5).toFixed(1)} ms, 99th percentile ${quantile(times, 0.99).toFixed(1)} ms`;
const linesOf = async (path) => [...versesOf(await readCorpus([path]))].flat();

function writeArpa(path, model, words) {
  const file = openSync(path, 'w');
  let chunk = '';
  for (const line of arpaLines(model, words)) {
    chunk += `${line}\n`;
    if (chunk.length < 65536) continue;
    writeSync(file, chunk);
    chunk = '';
  }
  writeSync(file, chunk);
  closeSync(file);
}

async function timeLanguageModels(file, lines) {
  writeSentences(file('words'), lines);
  const estimated = await timeCall(() => {
    const { lines: rows, vocabulary } = encodeVerses([readFileSync(file('words'), 'utf8').split('\n')]);
    const words = allWords(vocabulary);
    return { words, model: estimateNgrams(indexLines(rows, words.length), words.length) };
  });
  report('Language model, from text', costs(estimated));
  report(
    '  and writing it as ARPA',
    costs(await timeCall(() => writeArpa(file('freestyle'), estimated.result.model, estimated.result.words))),
  );
  if (!values.lmplz) return;
  report(
    'lmplz, from text to ARPA',
    costs(timeCommand([values.lmplz, ...'-o 4 -S 2G --text'.split(' '), file('words'), '--arpa', file('lmplz')])),
  );
  if (!values.query || !values['held-out']) return;
  writeSentences(file('held-out'), await linesOf(values['held-out']));
  for (const name of ['freestyle', 'lmplz']) {
    const { stdout } = timeCommand([values.query, '-v', 'summary', file(name)], {
      input: readFileSync(file('held-out')),
    });
    report(`Perplexity of known words, ${name}`, Number(/excluding OOVs:\s+(\S+)/.exec(stdout)[1]).toFixed(2));
  }
}

function timeBiparsing(file) {
  const rhymes = timeCommand([...FREESTYLE, 'rhymes', '--pairs', corpus]);
  report('Finding rhymes', costs(rhymes));
  writeFileSync(file('pairs'), rhymes.stdout);
  const peer = values.pialign ? ['--pialign', values.pialign] : [];
  execFileSync(process.execPath, [here('biparse.mjs'), '--pairs', file('pairs'), ...peer], { stdio: 'inherit' });
  if (!values['fast-align']) return;
  for (const way of [[], ['-r']]) {
    report(
      `fast_align ${way.join('')}`,
      costs(timeCommand([values['fast-align'], '-d', '-o', '-v', '-i', file('pairs'), ...way])),
    );
  }
}

async function timePreset(file, preset, challenges) {
  const path = file(`${preset}.itg`);
  const induced = timeCommand([...FREESTYLE, 'induce', corpus, '--preset', preset, '-o', path]);
  report(`induce, ${preset}`, `${costs(induced)}; a file of ${Math.round(statSync(path).size / 2 ** 20)} MB`);
  const starts = challenges
    .slice(0, 7)
    .map((challenge) => timeCommand([...FREESTYLE, 'respond', '-g', path, '--', challenge]));
  report('  start to first response', costs(starts.sort((a, b) => a.wall - b.wall)[starts.length >> 1]));
  const grammar = await loadGrammar(path);
  const times = challenges.map((challenge) => {
    const start = performance.now();
    grammar.respond(challenge);
    return performance.now() - start;
  });
  report('  a response, after the first tenth', latency(times.slice(Math.floor(times.length / 10))));
}

function timeMarkovify(file) {
  const run = (...args) => timeCommand([values.python, '-c', MARKOVIFY, ...args]);
  report('markovify', costs(run('train', file('words'), file('markov'))));
  report('  start to first line', costs(run('1', file('markov'))));
  report('  a line', latency(run('200', file('markov')).stdout.trim().split('\n').map(Number)));
}

await withScratch(async (file) => {
  const read = await timeCall(() => linesOf(corpus));
  report(`Reading ${read.result.length} lines`, costs(read));
  await timeLanguageModels(file, read.result);
  timeBiparsing(file);
  const challenges = values.challenges ? readChallenges(values.challenges) : read.result.slice(0, 500);
  for (const preset of presets.split(',')) await timePreset(file, preset, challenges);
  if (values.python) timeMarkovify(file);
});
