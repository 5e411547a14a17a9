import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FreestyleError, induce, loadGrammar, saveGrammar } from '../../src/index.js';
import { ROOT, scratchFolder } from '../support/cli.js';
import { linkPackage } from '../support/consumer.js';
import { allLyrics, lyrics } from '../support/server.js';

const scratch = scratchFolder();
const cwd = linkPackage(scratch('.'));
const challenge = 'I saved you a seat by the kitchen door';

test('goes from text to a response in two calls, prints nothing and lets the program end', () => {
  const program = `
    import { induce } from 'freestyle-itg';
    const stages = new Set();
    const grammar = await induce(process.argv[1], { threads: 2, onProgress: ({ stage }) => stages.add(stage) });
    console.log(JSON.stringify([stages.size, grammar.respond('${challenge}')[0].text]));`;
  const run = spawnSync(process.execPath, ['--input-type=module', '-e', program, lyrics('food')], {
    cwd,
    encoding: 'utf8',
  });
  expect([run.status, run.stderr]).toEqual([0, '']);
  expect(JSON.parse(run.stdout)).toEqual([expect.toSatisfy((stages) => stages > 3), expect.stringMatching(/\w \w/)]);
});

test('a grammar is the same from a path, bytes or a buffer', async () => {
  const starter = await loadGrammar();
  await saveGrammar(starter, scratch('copy.itg'));
  for (const source of [scratch('copy.itg'), starter.toBytes(), starter.toBytes().buffer])
    expect((await loadGrammar(source)).respond(challenge)).toEqual(starter.respond(challenge));
});

test("stops with the signal's reason, before the work or during it", async () => {
  const reason = new Error('enough');
  await expect(induce(lyrics('food'), { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
  const controller = new AbortController();
  const onProgress = ({ stage }) => stage !== 'Reading lyrics' && controller.abort(reason);
  await expect(induce(allLyrics(), { signal: controller.signal, onProgress, threads: 1 })).rejects.toBe(reason);
});

test.each([
  ['input', /Cannot read/, () => loadGrammar(scratch('lost.itg'))],
  ['input', /path or the bytes/, () => loadGrammar(7 as never)],
  ['format', /not a Freestyle grammar/, () => loadGrammar(new Uint8Array(64))],
  ['input', /Found no lyrics/, () => induce('')],
  ['input', /in a list/, () => induce('lyrics/')],
  ['input', /list of paths and files/, () => induce([null as never])],
  ['option', /"iterations"/, () => induce(lyrics('food'), { iterations: 0 })],
  ['output', /is not a grammar/, async () => saveGrammar(await loadGrammar(), scratch('song.txt', 'mine'))],
  ['limit', /limit/, async () => (await loadGrammar()).respond('la '.repeat(99))],
  ['constraint', /never met/, async () => (await loadGrammar()).respond(challenge, { include: ['zzyzx'] })],
])('throws a typed error: %s %s', async (code, message, call) => {
  const error = await call().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(FreestyleError);
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
});

test("the types compile in a strict program that has none of Node's", () => {
  scratch(
    'program.mts',
    `import { type Controls, FreestyleError, type Grammar, induce, type Progress, type Response } from 'freestyle-itg';
    import { loadGrammar } from 'freestyle-itg/browser';
    const onProgress = ({ done, total }: Progress): number => done / total;
    const grammar: Grammar = await induce([{ name: 'a.txt', text: '' }], { onProgress, signal: AbortSignal.abort() });
    const controls: Controls = { count: 2, include: ['night'] };
    export const responses: Response[] = (await loadGrammar(grammar.toBytes())).respond('a line', controls);
    export const file = new Blob([grammar.toBytes()]);
    export const isLimit = (error: unknown): boolean => error instanceof FreestyleError && error.code === 'limit';
    // @ts-expect-error
    grammar.respond('a line', { count: '2' });`,
  );
  const compilerOptions = {
    strict: true,
    exactOptionalPropertyTypes: true,
    noEmit: true,
    module: 'nodenext',
    target: 'es2022',
    types: [],
  };
  scratch('tsconfig.json', JSON.stringify({ compilerOptions, files: ['program.mts'] }));
  const { status, stdout } = spawnSync(process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc')], {
    cwd,
    encoding: 'utf8',
  });
  expect([stdout, status]).toEqual(['', 0]);
});
