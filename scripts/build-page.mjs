// Bundles the web page into dist/page.
import { build } from 'esbuild';

await build({
  entryPoints: ['main.ts', 'main.css', 'index.html', 'icon.svg'].map((name) => `src/web/page/${name}`),
  outdir: 'dist/page',
  bundle: true,
  format: 'esm',
  loader: { '.html': 'copy', '.svg': 'copy' },
  external: ['/fonts/*'],
  logLevel: 'warning',
});
