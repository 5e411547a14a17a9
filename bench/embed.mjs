// Times training against gensim and fasttext, from text file to vector file. The peers get the words ready split.
// node bench/embed.mjs --corpus train.txt [--python PYTHON] [--fasttext FASTTEXT] [--model skipgram] [--threads 1]
import { parseArgs } from 'node:util';
import { readCorpus } from '../dist/corpus/read.js';
import { versesOf } from '../dist/corpus/song.js';
import { embeddingSettings } from '../dist/embed/settings.js';
import { gensimLoading, gensimTraining, writeSentences } from './gensim.mjs';
import { FREESTYLE, timeCommand, withScratch } from './measure.mjs';

const text = { type: 'string' };
const options = {
  corpus: text,
  python: text,
  fasttext: text,
  model: { ...text, default: 'cbow' },
  threads: { ...text, default: '1' },
};
const { corpus, python, fasttext, model, threads } = parseArgs({ options }).values;
if (!corpus) throw new Error('Give --corpus FILE.');

await withScratch(async (scratch) => {
  const [sentences, ours, theirs] = ['sentences.txt', 'ours.vec', 'theirs'].map(scratch);
  writeSentences(sentences, [...versesOf(await readCorpus([corpus]))].flat());
  const settings = embeddingSettings({ model, epochs: 5 });
  const { dimensions, window, epochs, minCount, negatives } = settings;
  const ourFlags = `--model ${model} --epochs ${epochs} --threads ${threads}`;
  const fasttextFlags = `-dim ${dimensions} -ws ${window} -epoch ${epochs} -minCount ${minCount} -neg ${negatives} -maxn 0 -thread ${threads} -verbose 0`;
  const commands = {
    freestyle: [...FREESTYLE, 'embed', corpus, '-o', ours, ...ourFlags.split(' ')],
    gensim: python && gensimTraining(python, sentences, theirs, settings, Number(threads)),
    fasttext: fasttext && [fasttext, model, '-input', sentences, '-output', theirs, ...fasttextFlags.split(' ')],
  };
  let ourCpu;
  for (const [name, command] of Object.entries(commands)) {
    if (!command) continue;
    const { cpu, wall, megabytes } = timeCommand(command);
    ourCpu ??= cpu;
    console.log(
      `${name}: ${cpu.toFixed(1)} s CPU (${(cpu / ourCpu).toFixed(2)} times ours), ${wall.toFixed(1)} s wall, ${megabytes.toFixed(0)} MB`,
    );
  }
  if (python) console.log(`gensim loads our file as ${timeCommand(gensimLoading(python, ours)).stdout.trim()}`);
});
