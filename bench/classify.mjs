// Names the poet of held-out stanzas with our vectors, gensim's and a bag of words, under one classifier.
// node bench/classify.mjs --verse english.txt --gold english.gold.jsonl [--python PYTHON] [--search] [--epochs 5] [--seed 1]
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { compareClassifiers } from '../dist/classify/compare.js';
import { reportLines } from '../dist/classify/report.js';
import { holdOut } from '../dist/classify/split.js';
import { withPool } from '../dist/core/pool.js';
import { seededRandom, shuffle } from '../dist/core/random.js';
import { readCorpus } from '../dist/corpus/read.js';
import { readLines } from '../dist/corpus/text-file.js';
import { parseVectors } from '../dist/embed/vector-file.js';
import { gensimTraining, writeSentences } from './gensim.mjs';
import { timeCall, timeCommand, withScratch } from './measure.mjs';

const text = { type: 'string' };
const options = {
  verse: text,
  gold: text,
  python: text,
  search: { type: 'boolean' },
  epochs: text,
  seed: text,
  threads: text,
};
const { values } = parseArgs({ options });
const { verse, gold, python, search } = values;
const [epochs, seed = 1, threads] = [values.epochs, values.seed, values.threads].map((value) => value && Number(value));
if (!verse || !gold) throw new Error('Give --verse FILE and --gold FILE.');

const [{ verses }] = await readCorpus([verse], { verbatim: true });
const examples = (await readLines(gold)).map((line, at) => ({
  label: JSON.parse(line).poet,
  verse: verses[at],
  song: at,
}));
const compare = (settings) =>
  withPool({ threads }, (pool) => compareClassifiers(pool, examples, { seed, ...settings }));

const { result: ours, cpu } = await timeCall(() => compare({ search, epochs }));
console.log([...reportLines(ours), `${cpu.toFixed(1)} s CPU in all`].join('\n'));

if (python) {
  await withScratch(async (scratch) => {
    const [sentences, output] = ['sentences.txt', 'gensim.vec'].map(scratch);
    // The same training stanzas as ours, a sentence each, and shuffled since gensim does not shuffle.
    const random = seededRandom(seed);
    const stanzas = holdOut(examples, random).training.map((example) => example.verse.join(' '));
    writeSentences(sentences, shuffle(stanzas, random));
    const { source: settings } = ours.contenders.find(({ name }) => name === 'mean vectors');
    const training = timeCommand(gensimTraining(python, sentences, output, settings, 1));
    const theirs = await compare({ vectors: parseVectors(readFileSync(output, 'utf8'), output) });
    console.log(`\ngensim's vectors, trained in ${training.cpu.toFixed(1)} s CPU with ${JSON.stringify(settings)}`);
    console.log([...reportLines(theirs)].join('\n'));
  });
}
