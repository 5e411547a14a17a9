// The package's main module loads every generator and node:crypto; this path loads alea alone.
declare module 'seedrandom/lib/alea.js' {
  const generators: { alea(seed: string): () => number };
  export default generators;
}
