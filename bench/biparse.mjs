// Biparsing speed: node bench/biparse.mjs --pairs FILE [--pialign BINARY] [--sample 10000] [--threads 1]
// FILE holds "a ||| b" lines, as "freestyle rhymes --pairs" prints them.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { withPool } from '../dist/core/pool.js';
import { rowAt, rowsOf } from '../dist/core/rows.js';
import { DEFAULT_ITERATIONS, MOST_WORDS, trainItg } from '../dist/itg/train.js';
import { encodeVerses } from '../dist/text/encode.js';
import { timeCall, timeCommand, withScratch, writeLines } from './measure.mjs';

const { values } = parseArgs({
  options: {
    pairs: { type: 'string' },
    pialign: { type: 'string' },
    sample: { type: 'string', default: '10000' },
    threads: { type: 'string', default: '1' },
  },
});
if (!values.pairs) throw new Error('Give a file of rhyming pairs with --pairs.');

/** Unpruned parsing of longer pairs would take all day. */
const MOST_UNPRUNED_WORDS = 20;
const PEER_ITERATIONS = 3;

function readPairs(path) {
  const verses = readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('|||'));
  const { lines } = encodeVerses(verses);
  return verses.map((_, pair) => [rowAt(lines, 2 * pair), rowAt(lines, 2 * pair + 1)]);
}

const within = (pairs, most) => pairs.filter((pair) => pair.every(({ length }) => length > 0 && length <= most));

function train(pairs, options = {}) {
  const [source, target] = [0, 1].map((side) => rowsOf(pairs.map((pair) => pair[side])));
  const job = { threads: Number(values.threads) };
  return timeCall(() => withPool(job, (pool) => trainItg(pool, { source, target }, { mirrored: true, ...options })));
}

/** All costs count: the table, the iterations and the final links. */
function report(label, pairs, iterations, cpu) {
  const rate = (pairs.length * iterations) / cpu;
  console.log(
    `${label}, ${pairs.length} pairs: ${cpu.toFixed(1)} CPU s, ${Math.round(rate)} pairs per CPU s and iteration`,
  );
  return rate;
}

const timePialign = (pairs) =>
  withScratch((scratch) => {
    const files = [0, 1].map((side) =>
      writeLines(
        scratch(`${side}`),
        pairs.map((pair) => pair[side].join(' ')),
      ),
    );
    const settings = `-model flat -maxphraselen 1 -burnin ${PEER_ITERATIONS - 1} -samps 1`.split(' ');
    return timeCommand([values.pialign, ...settings, ...files, scratch('out.')]).cpu;
  });

const all = within(readPairs(values.pairs), MOST_WORDS);
const step = Math.max(1, all.length / Number(values.sample));
const sample = Array.from({ length: Math.round(all.length / step) }, (_, at) => all[Math.floor(at * step)]);

const rates = [];
for (const pairs of [all, sample]) rates.push(report('freestyle', pairs, DEFAULT_ITERATIONS, (await train(pairs)).cpu));
if (values.pialign) {
  const peer = report('pialign', sample, PEER_ITERATIONS, await timePialign(sample));
  const [ofAll, ofSample] = rates.map((rate) => (rate / peer).toFixed(1));
  console.log(`Times pialign's rate: ${ofAll} on all pairs, ${ofSample} on the sample`);
}
const short = within(sample, MOST_UNPRUNED_WORDS);
const pruned = (await train(short)).result.logLikelihoods;
const exact = (await train(short, { beam: Infinity })).result.logLikelihoods;
const losses = pruned.map((value, at) => `${(100 * (value / exact[at] - 1)).toFixed(2)}%`);
console.log(`Log-likelihood lost to the beam by iteration, ${short.length} pairs: ${losses.join(' ')}`);
