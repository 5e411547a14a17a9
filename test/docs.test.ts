// Runs the ```js and ```sh blocks of the manual. A fence such as ```sh skip is passed over.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { BIN, ROOT, scratchFolder } from './support/cli.js';
import { linkPackage } from './support/consumer.js';
import { writeExampleFiles } from './support/example-files.js';
import { runningServer } from './support/server.js';

const DOCUMENTED_SERVER = 'http://127.0.0.1:8080/';
const RUNNERS = {
  js: [process.execPath, '--input-type=module', '-e'],
  sh: ['bash', '-e', '-o', 'pipefail', '-c'],
};

const scratch = scratchFolder();
const server = runningServer();
mkdirSync(scratch('bin'));
chmodSync(scratch('bin/freestyle', `#!/bin/sh\nexec '${process.execPath}' '${BIN}' "$@"\n`), 0o755);
const env = { ...process.env, PATH: scratch('bin') + delimiter + process.env.PATH, no_proxy: '127.0.0.1' };

const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith('.md') && existsSync(join(ROOT, page)),
);

describe.each(pages)('%s', (page) => {
  const examples: { lang: string; text: string }[] = [];
  const links: string[] = [];
  marked.walkTokens(marked.lexer(readFileSync(join(ROOT, page), 'utf8')), (token) => {
    if (token.type === 'code' && token.lang in RUNNERS) examples.push({ lang: token.lang, text: token.text });
    if (token.type === 'link' || token.type === 'image') links.push(token.href.split('#')[0]);
  });

  test('links to files that exist', () => {
    expect(links.filter((link) => !link.includes(':') && !existsSync(join(ROOT, dirname(page), link)))).toEqual([]);
  });

  // A page's examples share a folder, so each may use what those above it wrote.
  test.runIf(examples.length > 0)('has examples that run', { timeout: 180_000 }, () => {
    const cwd = linkPackage(scratch(page));
    writeExampleFiles(cwd);
    for (const { lang, text } of examples) {
      const [command, ...args] = RUNNERS[lang];
      const code = text.replaceAll(DOCUMENTED_SERVER, server.url);
      const { status, stderr } = spawnSync(command, [...args, code], { cwd, env, timeout: 90_000, maxBuffer: 2 ** 28 });
      expect(status, `${text}\n${stderr}`).toBe(0);
    }
  });
});
