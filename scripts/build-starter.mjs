// Induces the starter grammar, unless it is newer than all that it is made from.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const STARTER = 'grammars/starter.itg';
const CORPUS = 'corpora/starter';

const lastEdit = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const sources = ['src', CORPUS].flatMap((folder) => [
  folder,
  ...readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
]);

if (sources.some((path) => lastEdit(path) >= lastEdit(STARTER))) {
  mkdirSync('grammars', { recursive: true });
  execFileSync(process.execPath, ['dist/cli/main.js', 'induce', CORPUS, '-o', STARTER], { stdio: 'inherit' });
}
