// Holds the API at a steady rate from several clients, and reports latency, errors and the server's memory (Linux).
// Usage: node bench/serve.mjs --challenges FILE [--grammar FILE] [--rate 100] [--clients 20] [--seconds 30] [--induce FILE]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { readLines } from '../dist/corpus/text-file.js';
import { FREESTYLE, quantile } from './measure.mjs';

const TICKS_PER_SECOND = 100;
const MEMORY_SAMPLES = 6;

const options = Object.fromEntries(
  ['challenges', 'grammar', 'rate', 'clients', 'seconds', 'induce'].map((name) => [name, { type: 'string' }]),
);
const { challenges, grammar, induce, rate = 100, clients = 20, seconds = 30 } = parseArgs({ options }).values;
if (!challenges) throw new Error('Give --challenges FILE, with a challenge at the start of each line.');
const bodies = (await readLines(challenges)).map((line) => JSON.stringify({ challenge: line.split('\t')[0] }));

const [node, bin] = FREESTYLE;
const server = spawn(node, [bin, 'serve', '--port', '0', ...(grammar ? ['-g', grammar] : [])], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
process.on('exit', () => server.kill());
const [url] = /http:\S+/.exec((await once(server.stdout, 'data'))[0]);

const megabytes = () => Math.round(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))[1] / 1024);
function cpuSeconds() {
  const fields = readFileSync(`/proc/${server.pid}/stat`, 'utf8').split(' ');
  return (Number(fields[13]) + Number(fields[14])) / TICKS_PER_SECOND;
}

async function post(path, body, agent) {
  const [response] = await once(request(`${url}api/${path}`, { method: 'POST', agent }).end(body), 'response');
  return text(response);
}

const latencies = [];
const memory = [megabytes()];
const [start, cpuBefore] = [performance.now(), cpuSeconds()];
let errors = 0;

/** Latency counts from when a request was due, so a server that falls behind cannot hide it. */
async function client(first) {
  const agent = new Agent({ keepAlive: true });
  for (let at = first; at < rate * seconds; at += Number(clients)) {
    const due = start + (1000 * at) / rate;
    await sleep(Math.max(0, due - performance.now()));
    const answer = await post('respond', bodies[at % bodies.length], agent)
      .then(JSON.parse)
      .catch(() => ({}));
    if (!answer.responses?.[0]?.text) errors++;
    latencies.push(performance.now() - due);
  }
}

let induction = 'was still running at the end';
if (induce) {
  const ended = (events) => {
    induction = `ended after ${((performance.now() - start) / 1000).toFixed(1)} s with ${events.trim().split('\n').at(-1)}`;
  };
  post('grammars', readFileSync(induce)).then(ended, (error) => ended(error.message));
}
setInterval(() => memory.push(megabytes()), (1000 * seconds) / MEMORY_SAMPLES);
await Promise.all(Array.from({ length: clients }, (_, first) => client(first)));

const elapsed = (performance.now() - start) / 1000;
const [median, slow, slowest] = [0.5, 0.99, 1].map((share) => quantile(latencies, share).toFixed(0));
console.log(`${latencies.length} requests at ${(latencies.length / elapsed).toFixed(1)} a second, ${errors} errors`);
console.log(`Latency: median ${median} ms, 99th percentile ${slow} ms, slowest ${slowest} ms`);
console.log(`Server CPU: ${((1000 * (cpuSeconds() - cpuBefore)) / latencies.length).toFixed(1)} ms a request`);
console.log(`Server memory over time: ${[...memory, megabytes()].join(', ')} MB`);
if (induce) console.log(`The induction ${induction}`);
process.exit(errors > 0 ? 1 : 0);
