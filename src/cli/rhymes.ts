import { type Command, Option } from 'commander';
import { displayName } from '../core/files.js';
import type { Job } from '../core/job.js';
import { task, withPool } from '../core/pool.js';
import { readCorpus } from '../corpus/read.js';
import { type Verse, versesOf } from '../corpus/song.js';
import { readText } from '../corpus/text-file.js';
import { NO_RHYME } from '../rhyme/hmm.js';
import { learnRhymes, type RhymeMethod } from '../rhyme/learn.js';
import { lineEndsOf } from '../rhyme/line-ends.js';
import { RhymeModel } from '../rhyme/model.js';
import { eachPair } from '../rhyme/pairs.js';
import { choosePronunciations, type PronunciationChoice } from '../rhyme/pronunciations.js';
import { scoreSchemes } from '../rhyme/score.js';
import { type EncodedText, encodeVerses } from '../text/encode.js';
import { addCorpusOptions, type CorpusFlags, corpusPaths } from './corpus-options.js';
import { repeatable, seedOption } from './options.js';
import { schemeLines } from './rhyme-display.js';
import { readGold } from './rhyme-gold.js';
import { printLines, withProgress } from './terminal.js';

interface Flags extends CorpusFlags {
  readonly preset: 'default' | 'paper';
  readonly pronunciations?: string;
  readonly learnFrom?: string[];
  readonly verbatim?: boolean;
  readonly json?: boolean;
  readonly pairs?: boolean;
  readonly gold?: string;
  readonly seed: number;
}

const LEARN_RHYMES = task('rhyme/learn', learnRhymes);

async function choiceOf({
  preset,
  pronunciations: path = preset === 'paper' ? 'none' : 'auto',
}: Flags): Promise<PronunciationChoice> {
  return path === 'auto' || path === 'none' ? path : { name: displayName(path), text: await readText(path) };
}

function pairLines(verses: readonly Verse[], text: EncodedText, labels: Int32Array, method: RhymeMethod): Set<string> {
  const lines = verses.flat().map((line) => line.replace(/\|{3,}/g, '|'));
  const pairs = new Set<string>();
  const { verseStarts, hashes } = lineEndsOf(text, false);
  eachPair({ verseStarts: verseStarts.subarray(0, verses.length + 1), hashes }, labels, method, (a, b) => {
    if (!pairs.has(`${lines[b]} ||| ${lines[a]}`)) pairs.add(`${lines[a]} ||| ${lines[b]}`);
  });
  return pairs;
}

async function report(paths: readonly string[], flags: Flags, job: Job): Promise<Iterable<string>> {
  const { column, seed } = flags;
  const method = flags.preset === 'paper' ? 'paper' : 'full';
  const choice = await choiceOf(flags);
  const verses = [...versesOf(await readCorpus(paths, { ...job, column, verbatim: flags.verbatim }))];
  const gold = flags.gold === undefined ? undefined : await readGold(flags.gold, verses);
  const more = flags.learnFrom ? await readCorpus(flags.learnFrom, { ...job, column }) : [];
  const text = encodeVerses([...verses, ...versesOf(more)]);
  const pronunciations = await choosePronunciations(choice, text.vocabulary, job);
  job.onProgress?.({ stage: 'Finding rhymes', done: 0, total: 1 });
  const input = { text, method, pronunciations, seed } as const;
  const { tables, labels } = await withPool({ threads: 1 }, (pool) => pool.run(LEARN_RHYMES, input));

  if (flags.pairs) return pairLines(verses, text, labels, method);
  const labelled = verses.map((lines, verse) => {
    const own = labels.subarray(text.verseStarts[verse], text.verseStarts[verse + 1]);
    return { lines, labels: Array.from(own, (label) => (label === NO_RHYME ? null : label)) };
  });
  if (gold) {
    const found = labelled.map((verse) => verse.labels.map((label) => (label === null ? [] : [label])));
    const score = scoreSchemes(gold, found);
    const parts = Object.entries(score).map(([name, value]) => `${name} ${value.toFixed(1)}`);
    return [flags.json ? JSON.stringify(score) : parts.join(' ')];
  }
  if (flags.json) return labelled.map((verse) => JSON.stringify(verse));
  return schemeLines(labelled, new RhymeModel(tables, text.vocabulary));
}

export function define(command: Command): void {
  addCorpusOptions(command)
    .option('--json', 'print {"lines": [...], "labels": [...]} for each verse')
    .addOption(new Option('--pairs', 'print the training pairs as "a ||| b"').conflicts(['json', 'gold']))
    .addOption(
      new Option('--gold <file>', 'print precision, recall and F against these labels').implies({ verbatim: true }),
    )
    .option('--verbatim', 'take every line and verse as written')
    .option('--learn-from <path>', 'more lyrics to learn from; may be given several times', repeatable)
    .option('--pronunciations <auto|none|file>', 'a dictionary as evidence of rhyme (default: auto; none for paper)')
    .addOption(new Option('--preset <name>', 'the rhyme model').choices(['default', 'paper']).default('default'))
    .addOption(seedOption())
    .action(async (paths: string[], flags: Flags) => {
      const inputs = corpusPaths(paths);
      await printLines(await withProgress(undefined, (job) => report(inputs, flags, job)));
    });
}
