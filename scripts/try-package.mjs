// Installs the package outside the checkout, from `npm pack` and from a git URL, and uses each install. Build first.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const LYRICS = join(ROOT, 'corpora/starter/love.txt');
const CHALLENGE = 'I saved you a seat by the kitchen door';
const A_LINE = /\w \S+ \w/;

const scratch = mkdtempSync(join(tmpdir(), 'freestyle-package-'));
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** The install from git shows that `prepare` builds, so this packs the build that is there. */
function tarball() {
  const name = run(ROOT, 'npm', 'pack', '--silent', '--ignore-scripts', '--pack-destination', scratch);
  return join(scratch, name.trim().split('\n').at(-1));
}

/** A new repository that holds the sources as they are now, committed or not. */
function gitUrl() {
  const repository = join(scratch, 'freestyle.git');
  run(scratch, 'git', 'init', '--bare', repository);
  const git = (...args) => run(ROOT, 'git', '--git-dir', repository, '--work-tree', ROOT, ...args);
  git('add', '--all');
  git('-c', 'user.name=Trial', '-c', 'user.email=trial@localhost', 'commit', '--no-gpg-sign', '-m', 'Trial');
  return `git+${pathToFileURL(repository)}`;
}

async function tryServer(cwd, bin) {
  const server = spawn(bin, ['serve', '--port', '0'], { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const [url] = /http:\S+/.exec((await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]))[0]);
    const text = async (path, body) => {
      const response = await fetch(new URL(path, url), { method: body ? 'POST' : 'GET', body });
      assert.equal(response.status, 200, path);
      return response.text();
    };
    const files = `${await text('/')}${await text('/main.css')}`.match(/\/[\w/-]+\.(?:js|svg|woff2)/g);
    assert.ok(files.includes('/main.js'));
    for (const path of files) await text(path);
    assert.match(
      JSON.parse(await text('/api/respond', JSON.stringify({ challenge: CHALLENGE }))).responses[0].text,
      A_LINE,
    );
    assert.match(await text('/api/grammars', readFileSync(LYRICS)), /\{"grammar":.*\n$/);
  } finally {
    server.kill();
  }
}

async function tryInstall(name, source) {
  const cwd = join(scratch, name);
  const bin = join(cwd, 'node_modules/.bin/freestyle');
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{ "private": true, "type": "module" }');
  run(cwd, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
  assert.match(run(cwd, bin, 'respond', CHALLENGE), A_LINE);
  run(cwd, bin, 'induce', LYRICS, '-o', 'mine.itg', '--threads', '2');
  const program = `import { loadGrammar } from 'freestyle-itg';
    console.log((await loadGrammar('mine.itg')).respond('${CHALLENGE}')[0].text);`;
  writeFileSync(join(cwd, 'program.js'), program);
  assert.match(run(cwd, process.execPath, 'program.js'), A_LINE);
  await tryServer(cwd, bin);
  console.log(`The install from ${name} responds, induces and serves.`);
}

try {
  await tryInstall('pack', tarball());
  await tryInstall('git', gitUrl());
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
