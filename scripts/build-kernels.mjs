// Compiles each src/**/NAME.as.ts into NAME.wasm.ts, a module that holds the WebAssembly, so no file is fetched at run time.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const FLAGS = '-O3 --noAssert --runtime stub --enable simd --importMemory --outFile kernel.wasm'.split(' ');
// A kernel that threads run over one memory says so in its first line.
const SHARED_FLAGS = '--enable threads --sharedMemory --maximumMemory 65536'.split(' ');

const sources = readdirSync('src', { recursive: true })
  .filter((path) => path.endsWith('.as.ts'))
  .map((path) => join('src', path));
const lastEdit = Math.max(...sources.map((path) => statSync(path).mtimeMs));

for (const source of sources) {
  const target = source.replace(/as\.ts$/, 'wasm.ts');
  if (existsSync(target) && statSync(target).mtimeMs > lastEdit) continue;
  const shared = readFileSync(source, 'utf8').startsWith('// shared memory');
  const { main } = await import('assemblyscript/asc');
  const { error } = await main([source, ...FLAGS, ...(shared ? SHARED_FLAGS : [])], {
    stderr: process.stderr,
    writeFile: (_, bytes) =>
      writeFileSync(target, `export const wasm: string = '${Buffer.from(bytes).toString('base64')}';\n`),
  });
  if (error) process.exit(1);
}
