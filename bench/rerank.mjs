// Cross-validates `freestyle rerank`, and times learning.
// node bench/rerank.mjs --nbest FILE --references FILE [--source FILE] [--sacrebleu BINARY] [--seed N] [-- LEARN AND APPLY OPTIONS]
import { parseArgs } from 'node:util';
import { readLines } from '../dist/corpus/text-file.js';
import { FREESTYLE, timeCommand, withScratch, writeLines } from './measure.mjs';

const FOLDS = 5;
const text = { type: 'string' };
const { values, positionals: extra } = parseArgs({
  options: { nbest: text, references: text, source: text, sacrebleu: text, seed: { ...text, default: '1' } },
  allowPositionals: true,
});
if (!values.nbest || !values.references) throw new Error('Give --nbest and --references.');

const rerank = (...args) => timeCommand([...FREESTYLE, 'rerank', ...args]);
const linesOf = ({ stdout }) => stdout.split('\n').slice(0, -1);

const rows = (await readLines(values.nbest)).map((line) => ({ id: Number.parseInt(line, 10), line }));
const references = await readLines(values.references);
const sources = values.source && (await readLines(values.source));

/** The files of the lists whose ids pass `test`. */
function part(save, name, test) {
  const pick = (lines) => lines.filter((_, id) => test(id));
  const lines = rows.filter(({ id }) => test(id)).map(({ line }) => line);
  return {
    nbest: save(`${name}.nbest`, lines),
    references: save(`${name}.references`, pick(references)),
    options: [...(sources ? ['--source', save(`${name}.source`, pick(sources))] : []), ...extra],
  };
}

const learn = ({ nbest, references, options }) => rerank('learn', nbest, references, '--seed', values.seed, ...options);

function crossValidate(save) {
  const foldOf = (id) => Math.floor((FOLDS * id) / references.length);
  return Array.from({ length: FOLDS }, (_, fold) => {
    const weights = save('weights', linesOf(learn(part(save, 'train', (id) => foldOf(id) !== fold))));
    const test = part(save, 'test', (id) => foldOf(id) === fold);
    return linesOf(rerank('apply', test.nbest, '-w', weights, ...test.options));
  }).flat();
}

await withScratch(async (scratch) => {
  const save = (name, lines) => writeLines(scratch(name), lines);
  const firsts = rows.filter(({ id }, at) => id !== rows[at - 1]?.id);
  const systems = {
    'uniform weights': linesOf(rerank('apply', values.nbest)),
    'first candidate': firsts.map(({ line }) => line.split('|||')[1].trim()),
    'consensus alone': linesOf(rerank('apply', values.nbest, '--consensus')),
    'learned, five folds': crossValidate(save),
    oracle: linesOf(rerank('oracle', values.nbest, values.references)),
  };
  const table = {};
  for (const [name, lines] of Object.entries(systems)) {
    const path = save('chosen', lines);
    table[name] = { BLEU: Number(rerank('score', path, values.references).stdout) };
    if (!values.sacrebleu) continue;
    const flags = ['--tokenize', 'none', '--score-only', '--width', '4', '--force'];
    table[name].sacrebleu = Number(timeCommand([values.sacrebleu, values.references, '-i', path, ...flags]).stdout);
  }
  console.table(table);
  const { wall, cpu } = learn(part(save, 'all', () => true));
  console.log(`Learning from all the lists: ${wall.toFixed(1)} s, ${cpu.toFixed(1)} CPU s`);
});
