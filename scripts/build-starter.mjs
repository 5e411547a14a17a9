// Induces the starter grammar, unless it is newer than all that it is made from.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { induce, saveGrammar } from '../dist/index.js';

const STARTER = 'grammars/starter.itg';
const CORPUS = 'corpora/starter';
// Its verse is more regular than real lyrics, so it has weights of its own.
const WEIGHTS = 'grammars/starter-weights.json';

const lastEdit = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const contents = (folder) => [folder, ...readdirSync(folder, { recursive: true }).map((name) => join(folder, name))];

if ([WEIGHTS, ...contents('src'), ...contents(CORPUS)].some((path) => lastEdit(path) >= lastEdit(STARTER))) {
  console.error('Inducing the starter grammar.');
  const grammar = await induce([CORPUS]);
  await saveGrammar(grammar.withWeights(JSON.parse(readFileSync(WEIGHTS, 'utf8'))), STARTER);
}
