import { Arena, loadKernel } from '../core/simd.js';
import { NO_CELL } from './cell-index.js';
import { type Beam, Forest, NODE_FIELDS } from './forest.js';
import { wasm } from './inside-outside.wasm.js';

/** The probabilities of the two rules that join cells. */
export interface Orientations {
  readonly straight: number;
  readonly inverted: number;
}

type Kernel = Record<'scaleLeaves' | 'insidePass' | 'outsidePass', (...values: (number | boolean)[]) => void>;
type Values = Float32Array | Float64Array;

const MOST_EDGES = 2 ** 24;
const MOST_CELLS = 2 ** 20;
const CELL_BYTES = 32;
const WIDENING = 1.5;

/** One value for each cell and lane. */
interface Tables {
  readonly weights: Values;
  readonly scales: Values;
  readonly inner: Values;
  readonly outer: Values;
  readonly straightPart: Values;
}

/** Biparses several pairs that share a forest, one in each lane: eight in single precision, or four in double. */
export class Chart {
  readonly forest = new Forest();
  lanes = 0;
  tables: Tables;
  private readonly kernel: Kernel;
  private readonly nodes: Int32Array;
  private readonly edges: Int32Array;
  private readonly single: Tables;
  private readonly double: Tables;

  constructor() {
    const arena = new Arena(8 * MOST_EDGES + (10 * CELL_BYTES + 4 * NODE_FIELDS) * MOST_CELLS);
    const tablesOf = (make: () => Values): Tables => ({
      weights: make(),
      scales: make(),
      inner: make(),
      outer: make(),
      straightPart: make(),
    });
    this.kernel = loadKernel(wasm, arena.memory);
    this.nodes = arena.allocate(Int32Array, NODE_FIELDS * MOST_CELLS);
    this.edges = arena.allocate(Int32Array, 2 * MOST_EDGES);
    this.tables = this.single = tablesOf(() => arena.allocate(Float32Array, 8 * MOST_CELLS));
    this.double = tablesOf(() => arena.allocate(Float64Array, 4 * MOST_CELLS));
  }

  /** Builds the forest, widening a beam that loses the pair and narrowing one that needs too much memory. */
  plant(n: number, m: number, beamOf: (width: number) => Beam, width: number): boolean {
    const { forest } = this;
    const fits = (tried: number): boolean =>
      forest.build(n, m, beamOf(tried), MOST_EDGES) && forest.cellCount <= MOST_CELLS;
    let tried = width;
    while (!fits(tried)) tried = Math.min(tried, Math.max(n, m)) / WIDENING;
    while (forest.root === NO_CELL) {
      tried = Math.max(tried * WIDENING, 0.5);
      if (!fits(tried)) return false;
    }
    this.nodes.set(forest.nodes.view());
    this.edges.set(forest.edges.view());
    return true;
  }

  /** Gives the array to write the leaves' weights in, at `cell * lanes + lane`. They must be above zero. */
  open(precision: 'single' | 'double'): Values {
    this.tables = this[precision];
    this.lanes = CELL_BYTES / this.tables.weights.BYTES_PER_ELEMENT;
    return this.tables.weights;
  }

  /** Sums over derivations, or with `best` keeps the likeliest. */
  inside(rules: Orientations, best = false): void {
    const { sourceLength: n, targetLength: m, cellCount } = this.forest;
    const { weights, scales, inner } = this.tables;
    const leafValues = (n + 1) * (m + 1) * this.lanes;
    this.kernel.scaleLeaves(this.tables === this.double, weights.byteOffset, scales.byteOffset, n, m);
    inner.set(weights.subarray(0, leafValues));
    inner.fill(0, leafValues, cellCount * this.lanes);
    this.kernel.insidePass(...this.passArguments(rules), best);
  }

  /** Whether the lane's inside pass stayed well within the range of its numbers. */
  isInRange(lane: number): boolean {
    const total = this.tables.inner[this.forest.root * this.lanes + lane];
    const limit = this.tables === this.double ? 1e280 : 1e28;
    return total > 1 / limit && total < limit;
  }

  logLikelihood(lane: number): number {
    const { sourceLength, targetLength, root } = this.forest;
    let sum = Math.log(this.tables.inner[root * this.lanes + lane]);
    for (let word = 1; word < sourceLength + targetLength + 2; word++) {
      sum -= Math.log(this.tables.scales[word * this.lanes + lane]);
    }
    return sum;
  }

  /** After this, a leaf's expected count is its place in `weights` times its place in `outer`. */
  outside(rules: Orientations): void {
    const { inner, outer } = this.tables;
    const root = this.forest.root * this.lanes;
    outer.fill(0, 0, this.forest.cellCount * this.lanes);
    for (let lane = 0; lane < this.lanes; lane++)
      outer[root + lane] = this.isInRange(lane) ? 1 / inner[root + lane] : 0;
    this.kernel.outsidePass(...this.passArguments(rules), outer.byteOffset);
  }

  straightCount(lane: number): number {
    return this.tables.outer[lane];
  }

  private passArguments({ straight, inverted }: Orientations): (number | boolean)[] {
    const { inner, straightPart } = this.tables;
    const forest = [this.nodes.byteOffset, this.forest.nodes.length / NODE_FIELDS, this.edges.byteOffset];
    return [this.tables === this.double, ...forest, inner.byteOffset, straightPart.byteOffset, straight, inverted];
  }
}

let chart: Chart | undefined;

/** A chart is scratch space that is slow to set up, so each thread keeps one. */
export function threadChart(): Chart {
  chart ??= new Chart();
  return chart;
}
