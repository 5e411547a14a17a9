// The package's main module loads every generator and node:crypto; this path loads alea alone.
declare module 'seedrandom/lib/alea.js' {
  export default function alea(seed: string): () => number;
}
