import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { build } from 'esbuild';
import { describe, expect, onTestFinished, test } from 'vitest';
import { STARTER } from '../../src/grammar/files.js';
import { loadGrammar } from '../../src/index.js';
import { pageOpener } from '../support/browser.js';
import { CHROMIUM } from '../support/chromium.js';
import { scratchFolder } from '../support/cli.js';
import { linkPackage } from '../support/consumer.js';

const challenge = 'You talk a big game but you never show';
const contents = `
  import { loadGrammar } from 'freestyle-itg';
  const grammar = await loadGrammar(await (await fetch('/starter.itg')).arrayBuffer());
  document.body.textContent = grammar.respond('${challenge}', { temperature: 1 })[0].text;
  document.body.id = 'done';`;

describe.skipIf(!CHROMIUM)('in a browser', () => {
  const open = pageOpener();
  const scratch = scratchFolder();

  test('a bundle gives the response that Node gives', async () => {
    const stdin = { contents, resolveDir: linkPackage(scratch('.')) };
    const { outputFiles } = await build({ stdin, bundle: true, format: 'esm', platform: 'browser', write: false });
    const files = {
      '/': ['text/html', '<!doctype html><script type="module" src="/app.js"></script>'],
      '/app.js': ['text/javascript', outputFiles[0].text],
      '/starter.itg': ['application/octet-stream', readFileSync(STARTER)],
    };
    const server = createServer(({ url = '' }, response) => {
      const [type, body] = files[url] ?? ['text/plain', ''];
      response.setHeader('content-type', type).end(body);
    });
    onTestFinished(() => void server.close());
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const page = await open(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    const [{ text }] = (await loadGrammar()).respond(challenge, { temperature: 1 });
    expect(await page.locator('#done').textContent()).toBe(text);
  });
});
