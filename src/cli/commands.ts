import type { Command } from 'commander';

export interface CommandEntry {
  readonly name: string;
  readonly group: string;
  readonly summary: string;
  readonly example: string;
  /** Only the command that runs is loaded, which keeps start-up short. */
  readonly load: () => Promise<{ define(command: Command): void }>;
}

export const COMMANDS: readonly CommandEntry[] = [
  {
    name: 'respond',
    group: 'Main commands',
    summary: 'Answer a line with a new one that rhymes',
    example: 'freestyle respond "You can never beat me on the mic"',
    load: () => import('./respond.js'),
  },
  {
    name: 'induce',
    group: 'Main commands',
    summary: 'Learn a grammar from lyrics',
    example: 'freestyle induce lyrics/ -o mine.itg',
    load: () => import('./induce.js'),
  },
  {
    name: 'answer',
    group: 'Main commands',
    summary: 'Answer every line of a document, and keep its formatting',
    example: 'freestyle answer song.docx -o reply.docx',
    load: () => import('./answer.js'),
  },
  {
    name: 'serve',
    group: 'Main commands',
    summary: 'Battle in a browser, or through a JSON API',
    example: 'freestyle serve -g mine.itg',
    load: () => import('./serve.js'),
  },
  {
    name: 'corpus',
    group: 'Corpus commands',
    summary: 'Print lyrics as Freestyle reads them, and what it drops',
    example: 'freestyle corpus lyrics/ > clean.txt',
    load: () => import('./corpus.js'),
  },
  {
    name: 'rhymes',
    group: 'Corpus commands',
    summary: 'Show the rhyme scheme of each verse',
    example: 'freestyle rhymes song.txt',
    load: () => import('./rhymes.js'),
  },
  {
    name: 'embed',
    group: 'Corpus commands',
    summary: "Train word vectors, and list a word's neighbours",
    example: 'freestyle embed lyrics/ -o vectors.vec --neighbours money',
    load: () => import('./embed.js'),
  },
  {
    name: 'classify',
    group: 'Corpus commands',
    summary: 'Learn to label verses by artist, genre or mood',
    example: 'freestyle classify train moods.csv -o moods.classifier',
    load: () => import('./classify.js'),
  },
  {
    name: 'inspect',
    group: 'Research commands',
    summary: "Show a grammar's statistics, rules and rhymes",
    example: 'freestyle inspect mine.itg --rhymes night',
    load: () => import('./inspect.js'),
  },
  {
    name: 'evaluate',
    group: 'Research commands',
    summary: 'Measure and compare the responses of grammars and other systems',
    example: 'freestyle evaluate challenges.tsv -g mine.itg --report report.html',
    load: () => import('./evaluate.js'),
  },
  {
    name: 'sheet',
    group: 'Research commands',
    summary: 'Make a blind rating sheet, or sum up filled ones',
    example: 'freestyle sheet make challenges.tsv -g a.itg -g b.itg -o sheet.csv',
    load: () => import('./sheet.js'),
  },
  {
    name: 'experiment',
    group: 'Research commands',
    summary: "Redo the paper's experiment on a corpus",
    example: 'freestyle experiment lyrics/ -o results',
    load: () => import('./experiment.js'),
  },
  {
    name: 'tune',
    group: 'Research commands',
    summary: 'Learn better weights for a grammar',
    example: 'freestyle tune mine.itg challenges.tsv -o tuned.itg',
    load: () => import('./tune.js'),
  },
  {
    name: 'rerank',
    group: 'Research commands',
    summary: 'Learn to choose the best line of n-best lists, and score the choice by BLEU',
    example: 'freestyle rerank learn lists.nbest references.txt > weights.txt',
    load: () => import('./rerank.js'),
  },
  {
    name: 'markup',
    group: 'Research commands',
    summary: "Move tags to any system's translations along word links",
    example: 'freestyle markup source.txt target.txt links.txt',
    load: () => import('./markup.js'),
  },
  {
    name: 'align',
    group: 'Research commands',
    summary: 'Link the words of sentences to those of their translations',
    example: 'freestyle align corpus.en corpus.fr > links',
    load: () => import('./align.js'),
  },
];
