// Alignment error and CPU time: node bench/align.mjs --source FILE --target FILE --gold FILE [--pairs COUNT]
//   [--model hmm]... [--fast-align BINARY] [--eflomal BINARY] [--pialign BINARY --itgstats SCRIPT]
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { encodeSide } from '../dist/align/encode.js';
import { parseGold } from '../dist/align/gold.js';
import { readParallelText } from '../dist/align/parallel-text.js';
import { scoreLinks } from '../dist/align/score.js';
import { HEURISTICS, mergeLinks } from '../dist/align/symmetrize.js';
import { rowAt, rowsOf } from '../dist/core/rows.js';
import { readLines } from '../dist/corpus/text-file.js';
import { FREESTYLE, timeCommand, withScratch, writeLines } from './measure.mjs';

const TEXT_OPTIONS = ['source', 'target', 'gold', 'pairs', 'fast-align', 'eflomal', 'pialign', 'itgstats'];
const { values } = parseArgs({
  options: {
    ...Object.fromEntries(TEXT_OPTIONS.map((name) => [name, { type: 'string' }])),
    model: { type: 'string', multiple: true, default: ['hmm', 'diagonal'] },
  },
});
if (!values.source || !values.target || !values.gold) throw new Error('Give --source, --target and --gold.');

const text = await readParallelText(values.source, values.target);
const lines = text.sides.map((side) => side.slice(0, Number(values.pairs ?? Infinity)));
const sides = lines.map(encodeSide);
const rows = sides.map((side) => side.rows);
const gold = parseGold(await readLines(values.gold), values.gold, rows);

function linksOf(output) {
  const parsed = parseGold(output.split('\n', gold.length), 'the output', rows);
  return gold.map((_, pair) => [...(parsed[pair]?.sure ?? [])]);
}

const aerOf = (links) => 100 * scoreLinks(rowsOf(links), gold, sides).all.aer;

const report = (label, aer, { cpu, megabytes }) =>
  console.log(`${label.padEnd(40)} AER ${aer.toFixed(1)}  ${cpu.toFixed(1)} CPU s  ${Math.round(megabytes)} MB`);

/** A peer gets its best way to symmetrise, and for free. */
function reportBest(name, outputs, cost) {
  const [forward, reverse] = outputs.map(linksOf);
  const aers = HEURISTICS.map((method) =>
    aerOf(forward.map((links, pair) => mergeLinks(links, reverse[pair], method))),
  );
  report(`${name}, ${HEURISTICS[aers.indexOf(Math.min(...aers))]}`, Math.min(...aers), cost);
}

function runOurs(joined, model) {
  const align = (...options) =>
    timeCommand([...FREESTYLE, 'align', joined, '--threads', '1', '--model', model, ...options]);
  const run = align();
  report(`freestyle ${model}`, aerOf(linksOf(run.stdout)), run);
  if (model !== 'diagonal') return;
  const intersected = align('--symmetrize', 'intersect');
  report('freestyle diagonal, intersect', aerOf(linksOf(intersected.stdout)), intersected);
}

const oneThread = { env: { ...process.env, OMP_NUM_THREADS: '1' } };

function runFastAlign(joined) {
  const command = [values['fast-align'], '-i', joined, '-d', '-o', '-v'];
  const runs = [command, [...command, '-r']].map((words) => timeCommand(words, oneThread));
  const cost = { cpu: runs[0].cpu + runs[1].cpu, megabytes: runs[0].megabytes };
  reportBest(
    'fast_align',
    runs.map(({ stdout }) => stdout),
    cost,
  );
}

function runEflomal(scratch) {
  // The input format, the samplers and the iterations are those of eflomal's Python wrapper.
  const [source, target] = sides.map(({ rows: words, vocabulary }, side) => {
    const sentences = lines[0].map((_, pair) => rowAt(words, pair).map((word) => word - 1));
    const header = `${sentences.length} ${vocabulary.counts.length - 1}`;
    return writeLines(scratch(`ids${side}`), [header, ...sentences.map((ids) => [ids.length, ...ids].join(' '))]);
  });
  const last = Math.max(2, Math.round(5000 / Math.sqrt(lines[0].length)));
  const early = Math.max(1, Math.floor(last / 4));
  const settings = `-q -m 3 -n 3 -N 0.2 -1 ${Math.max(2, early)} -2 ${early} -3 ${last}`.split(' ');
  const outputs = ['forward', 'reverse'].map(scratch);
  const files = ['-s', source, '-t', target, '-f', outputs[0], '-r', outputs[1]];
  const run = timeCommand([values.eflomal, ...settings, ...files], oneThread);
  reportBest(
    'eflomal',
    outputs.map((path) => readFileSync(path, 'utf8')),
    run,
  );
}

function runPialign(scratch) {
  const files = lines.map((side, at) => writeLines(scratch(`side${at}`), side));
  const run = timeCommand([values.pialign, '-model', 'flat', '-maxphraselen', '1', ...files, scratch('out.')]);
  const input = readFileSync(scratch('out.1.samp'));
  report('pialign', aerOf(linksOf(timeCommand(['perl', values.itgstats, 'align'], { input }).stdout)), run);
}

await withScratch((scratch) => {
  const pairs = lines[0].map((line, pair) => `${line} ||| ${lines[1][pair]}`);
  const joined = writeLines(scratch('joined'), pairs);
  for (const model of values.model) runOurs(joined, model);
  if (values['fast-align']) runFastAlign(joined);
  if (values.eflomal) runEflomal(scratch);
  if (values.pialign && values.itgstats) runPialign(scratch);
});
