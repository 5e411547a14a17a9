// Scores rhyme schemes against gold labels, and times learning and look-ups.
// node bench/rhymes.mjs [--verse FOLDER] [--rap FOLDER]
// The verse folder holds english.txt and french.txt, the rap folder mcflow.txt, each beside its .gold.jsonl, and the
// rap folder also train.txt and tune.tsv.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { packArchive } from '../dist/core/archive.js';
import { readCorpus } from '../dist/corpus/read.js';
import { versesOf } from '../dist/corpus/song.js';
import { readLines } from '../dist/corpus/text-file.js';
import { learnRhymes } from '../dist/rhyme/learn.js';
import { RhymeModel } from '../dist/rhyme/model.js';
import { choosePronunciations } from '../dist/rhyme/pronunciations.js';
import { encodeVerses } from '../dist/text/encode.js';
import { wordsOf } from '../dist/text/words.js';
import { FREESTYLE, timeCall, timeCommand } from './measure.mjs';

const { verse, rap } = parseArgs({ options: { verse: { type: 'string' }, rap: { type: 'string' } } }).values;
if (!verse && !rap) throw new Error('Give --verse FOLDER, --rap FOLDER or both.');

const SETTINGS = { paper: ['--preset', 'paper'], none: ['--pronunciations', 'none'], default: [] };

function score(folder, set, more = []) {
  const files = [join(folder, `${set}.txt`), '--gold', join(folder, `${set}.gold.jsonl`)];
  for (const [name, flags] of Object.entries(SETTINGS)) {
    const { stdout, cpu, megabytes } = timeCommand([...FREESTYLE, 'rhymes', ...files, ...flags, ...more]);
    console.log(`${set}\t${name}\t${stdout.trim()}\t${cpu.toFixed(1)} CPU s\t${megabytes.toFixed(0)} MB`);
  }
}

async function timeModel() {
  const text = encodeVerses(versesOf(await readCorpus([join(rap, 'train.txt')], { verbatim: true })));
  const endWords = (await readLines(join(rap, 'tune.tsv'))).map((row) => wordsOf(row.split('\t')[0]).at(-1));
  for (const choice of ['none', 'auto']) {
    const pronunciations = await choosePronunciations(choice, text.vocabulary);
    const { result, cpu } = await timeCall(() => learnRhymes({ text, method: 'full', pronunciations }));
    const megabytes = packArchive({ magic: 'RHYMEBEN', version: 1 }, result.tables).length / 1e6;
    const model = new RhymeModel(result.tables, text.vocabulary);
    const lookUp = () => endWords.reduce((sum, word) => sum + model.rhymesOf(word).length, 0);
    lookUp();
    const milliseconds = (1000 * (await timeCall(lookUp)).cpu) / endWords.length;
    const figures = `${cpu.toFixed(1)} CPU s to learn\t${megabytes.toFixed(1)} MB stored\t${milliseconds.toFixed(2)} ms a list`;
    console.log(`train\t${choice}\t${figures}`);
  }
}

if (verse) for (const set of ['english', 'french']) score(verse, set);
if (rap) {
  score(rap, 'mcflow', ['--learn-from', join(rap, 'train.txt')]);
  await timeModel();
}
