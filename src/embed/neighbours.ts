import { Arena } from '../core/simd.js';
import { paddedWidth, vectorKernel } from '../core/vector.js';
import { normalise, rowsByWord, type Vectors, vectorAt } from './vectors.js';

export interface Neighbour {
  /** The place in the list of candidates. */
  readonly index: number;
  readonly cosine: number;
}

// Cosines are worked out a tile at a time, which stays in the cache.
const TILE_WORDS = 32;
const TILE_CANDIDATES = 72;

/** Keeps `list` in falling order, and no longer than `count`. */
function insert(list: Neighbour[], neighbour: Neighbour, count: number): void {
  let at = Math.min(list.length, count - 1);
  for (; at > 0 && list[at - 1].cosine < neighbour.cosine; at--) list[at] = list[at - 1];
  list[at] = neighbour;
}

/**
 * For each of `words`, the `count` nearest of `candidates` by cosine, the nearest first. No word is its own neighbour,
 * and a word without a vector neither has neighbours nor is one.
 */
export function nearestNeighbours(
  vectors: Vectors,
  words: readonly string[],
  candidates: readonly string[],
  count: number,
): Neighbour[][] {
  const rows = rowsByWord(vectors);
  const [wordRows, candidateRows] = [words, candidates].map((list) =>
    Int32Array.from(list, (word) => rows.get(word) ?? -1),
  );
  const width = paddedWidth(vectors.dimensions);
  const arena = new Arena(
    4 * (width * (words.length + TILE_WORDS + 2 * TILE_CANDIDATES) + TILE_WORDS * TILE_CANDIDATES),
  );
  const kernel = vectorKernel(arena);
  const queries = arena.allocate(Float32Array, (words.length + TILE_WORDS) * width);
  const panel = arena.allocate(Float32Array, TILE_CANDIDATES * width);
  const turned = arena.allocate(Float32Array, TILE_CANDIDATES * width);
  const tile = arena.allocate(Float32Array, TILE_WORDS * TILE_CANDIDATES);
  const loadUnitRows = (matrix: Float32Array, sources: Int32Array): void =>
    sources.forEach((row, at) => {
      if (row < 0) return;
      matrix.set(vectorAt(vectors, row), at * width);
      normalise(matrix.subarray(at * width, (at + 1) * width));
    });

  loadUnitRows(queries, wordRows);
  const lists = words.map((): Neighbour[] => []);
  const floors = Float32Array.from(wordRows, (row) => (row < 0 || count === 0 ? Infinity : -Infinity));
  for (let first = 0; first < candidates.length; first += TILE_CANDIDATES) {
    const panelRows = candidateRows.subarray(first, first + TILE_CANDIDATES);
    const columns = panelRows.length;
    loadUnitRows(panel, panelRows);
    kernel.transpose(turned.byteOffset, panel.byteOffset, TILE_CANDIDATES, width);
    for (let top = 0; top < words.length; top += TILE_WORDS) {
      const from = queries.byteOffset + 4 * top * width;
      tile.fill(0);
      kernel.multiply(
        tile.byteOffset,
        from,
        turned.byteOffset,
        TILE_WORDS,
        vectors.dimensions,
        TILE_CANDIDATES,
        width,
        1,
      );
      for (let word = top; word < Math.min(words.length, top + TILE_WORDS); word++) {
        const start = (word - top) * TILE_CANDIDATES;
        for (let column = 0; column < columns; column++) {
          const cosine = tile[start + column];
          if (cosine <= floors[word] || panelRows[column] < 0 || panelRows[column] === wordRows[word]) continue;
          insert(lists[word], { index: first + column, cosine }, count);
          if (lists[word].length === count) floors[word] = lists[word][count - 1].cosine;
        }
      }
    }
  }
  return lists;
}
