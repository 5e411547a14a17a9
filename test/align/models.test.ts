import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { diagonalInference, ibm1Inference } from '../../src/align/diagonal.js';
import { encodeSide } from '../../src/align/encode.js';
import { guidedBeam } from '../../src/align/guided-beam.js';
import { HMM_TOTALS, hmmInference } from '../../src/align/hmm.js';
import { ibm1LogProbability, trainIbm1, translationProbability } from '../../src/align/ibm1.js';
import { treeOfLinks } from '../../src/align/itg.js';
import { FAR, jumpsFrom } from '../../src/align/jumps.js';
import { formatLinks, makeLink } from '../../src/align/links.js';
import { type AlignModel, DIRECTIONS, FORWARD, REVERSE, Total } from '../../src/align/model.js';
import { PairGrid } from '../../src/align/pair-grid.js';
import { alignBitext, trainAligner } from '../../src/align/train.js';
import { Pool } from '../../src/core/pool.js';
import { rowAt } from '../../src/core/rows.js';
import { eachLink } from '../../src/itg/best-biparse.js';
import { NO_CELL } from '../../src/itg/cell-index.js';
import { Forest } from '../../src/itg/forest.js';
import { idOf } from '../../src/text/vocabulary.js';
import { inventPairs } from './support.js';

const pool = new Pool({ threads: 1 });
afterAll(() => pool.close());

// The first pair is long enough on one side for far jumps, and short enough on the other to enumerate.
const pairs = [{ source: 'bak dil fom gur hez jat kiv lup mox nef pab', target: 'сто один' }, ...inventPairs(150)];
const sides = [pairs.map(({ source }) => source), pairs.map(({ target }) => target)].map(encodeSide);
const bitext = { source: sides[0].rows, target: sides[1].rows };
const vocabularies = sides.map(({ vocabulary }) => vocabulary);
const short = pairs.findIndex(({ target }) => target.split(' ').length === 4);
let model: AlignModel;
beforeAll(async () => {
  model = { ...(await trainAligner(pool, bitext, vocabularies, 'hmm')).model, tensions: [3, 5] };
});

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
const upTo = (last: number) => Array.from({ length: last }, (_, at) => at + 1);
const allAlignments = (given: number, generated: number): number[][] =>
  generated === 0
    ? [[]]
    : allAlignments(given, generated - 1).flatMap((a) => [0, ...upTo(given)].map((i) => [...a, i]));
const bucket = (width: number) => Math.max(-FAR, Math.min(FAR, width));

/** The probability of an alignment, apart from its words. */
type Prior = (alignment: number[], words: Int32Array, direction: number) => number;

const ibm1Prior: Prior = (alignment, words) => (words.length + 1) ** -alignment.length;

const diagonalPrior: Prior = (alignment, { length }, direction) =>
  alignment.reduce((product, i, j) => {
    const weight = (at: number) =>
      Math.exp(-model.tensions[direction] * Math.abs(at / length - (j + 1) / alignment.length));
    return product * (i === 0 ? 0.08 : (0.92 * weight(i)) / sum(upTo(length).map(weight)));
  }, 1);

const hmmPrior: Prior = (alignment, words, direction) => {
  let [from, product] = [0, 1];
  const weight = (to: number) =>
    model.jumps[jumpsFrom(direction, words[from - 1] ?? 0) + bucket(to - from)] /
    upTo(words.length + 1).filter((other) => bucket(other - from) === bucket(to - from)).length;
  for (const to of alignment) {
    product *= to === 0 ? 0.1 : (0.9 * weight(to)) / sum(upTo(words.length).map(weight));
    from = to || from;
  }
  return product * weight(words.length + 1);
};

function enumerate(pair: number, direction: number, prior: Prior) {
  const grid = new PairGrid();
  grid.load(model, pair);
  const { values, given, generated, givenStep, generatedStep } = grid.view(direction);
  const words = rowAt(sides[direction].rows, pair);
  const all = allAlignments(given, generated).map((alignment) => {
    const cells = alignment.map((i, j) => i * givenStep + (j + 1) * generatedStep);
    return { alignment, cells, p: cells.reduce((p, cell) => p * values[cell], prior(alignment, words, direction)) };
  });
  return { all, total: sum(all.map(({ p }) => p)) };
}

test.each([
  ['ibm1', ibm1Inference, ibm1Prior],
  ['diagonal', diagonalInference, diagonalPrior],
  ['hmm', hmmInference, hmmPrior],
] as const)('%s posteriors equal a sum over all alignments', (_, inference, prior) => {
  const cases = [
    [0, [FORWARD]],
    [short, DIRECTIONS],
  ] as const;
  for (const [pair, directions] of cases) {
    const [grid, totals] = [new PairGrid(), new Float64Array(HMM_TOTALS)];
    grid.load(model, pair);
    inference(model, totals)(grid);
    const results = directions.map((direction) => enumerate(pair, direction, prior));
    results.forEach(({ all, total }, direction) => {
      for (const cell of new Set(all.flatMap(({ cells }) => cells))) {
        const posterior = sum(all.filter(({ cells }) => cells.includes(cell)).map(({ p }) => p)) / total;
        expect(grid.values[direction][cell]).toBeCloseTo(posterior, 5);
      }
    });
    if (pair === short) expect(totals[0]).toBeCloseTo(Math.log(results[0].total * results[1].total), 4);
  }
});

test('jump counts equal a sum over all alignments', () => {
  const [grid, totals] = [new PairGrid(), new Float64Array(HMM_TOTALS)];
  grid.load(model, 0);
  hmmInference(model, totals)(grid);
  const { all, total } = enumerate(0, FORWARD, hmmPrior);
  const words = rowAt(bitext.source, 0);
  const expected = new Float64Array(jumpsFrom(REVERSE, 0) - FAR);
  for (const { alignment, p } of all) {
    const path = [0, ...alignment.filter((i) => i > 0), words.length + 1];
    for (let step = 1; step < path.length; step++) {
      expected[jumpsFrom(FORWARD, words[path[step - 1] - 1] ?? 0) + bucket(path[step] - path[step - 1])] += p / total;
    }
  }
  expect(Math.max(...expected.map((count, at) => Math.abs(count - totals[Total.order + at])))).toBeLessThan(1e-5);
});

test.each(['ibm1', 'diagonal', 'hmm', 'itg'] as const)('%s finds the links of an invented language', async (kind) => {
  const links = await alignBitext(pool, bitext, vocabularies, { model: kind, symmetrize: 'grow-diag-final-and' });
  const found = pairs.map((_, pair) => formatLinks(rowAt(links, pair)));
  expect(found.slice(1)).toEqual(inventPairs(150).map((pair) => pair.links));
});

test('IBM-1 prefers a translation to another sentence, and bears unknown words', async () => {
  const table = await trainIbm1(pool, bitext, vocabularies);
  const [bak, one, two] = [idOf(vocabularies[0], 'bak'), ...['один', 'два'].map((word) => idOf(vocabularies[1], word))];
  for (const direction of DIRECTIONS) {
    expect(translationProbability(table, direction, bak, one)).toBeGreaterThan(0.7);
    const score = (word: number) => ibm1LogProbability(table, direction, [bak], [word]);
    expect(score(one)).toBeGreaterThan(score(two));
    expect(score(-1)).toBeGreaterThan(-Infinity);
  }
});

test.each([
  [[2, 3, 1, 0], 4],
  [[1, 3, 0, 2], 3],
])('the tree of the order %j keeps %i links', (order, kept) => {
  const tree = treeOfLinks(
    4,
    4,
    Int32Array.from(order, (target, source) => makeLink(source, target)),
  );
  const agreed: boolean[] = [];
  if (tree) eachLink(tree, (source, target) => agreed.push(order[source] === target));
  expect(agreed).toEqual(new Array(kept).fill(true));
});

test('a guided beam reaches the root, whatever the links', () => {
  const [length, forest] = [fc.integer({ min: 1, max: 30 }), new Forest()];
  fc.assert(
    fc.property(length, length, fc.array(fc.nat(1000), { maxLength: 40, size: 'max' }), (n, m, cells) => {
      const links = new Float32Array((n + 1) * (m + 1));
      for (const cell of cells) links[cell % links.length] = 1;
      forest.build(n, m, guidedBeam(n, m, links, 0.1), Infinity);
      expect(forest.root).not.toBe(NO_CELL);
    }),
  );
});
