import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { forwardBackward, labelsOf, viterbi } from '../../src/rhyme/hmm.js';
import {
  REACH,
  reweighted,
  STANZAS,
  stanzaTopology,
  type Topology,
  windowTopology,
} from '../../src/rhyme/topologies.js';

/** Every path through the model, with its probability against chance. */
function allPaths({ from, to, masks, chances }: Topology, ratios: Float32Array) {
  let paths = [{ arcs: [] as number[], state: 0, mass: 1 }];
  for (let line = 0; line < ratios.length / REACH; line++) {
    paths = paths.flatMap(({ arcs, state, mass }) =>
      [...from.keys()]
        .filter((arc) => from[arc] === state)
        .map((arc) => {
          const group = ratios.slice(line * REACH, (line + 1) * REACH).filter((_, back) => masks[arc] & (1 << back));
          const emission = group.length === 0 ? 1 : group.reduce((sum, ratio) => sum + ratio, 0) / group.length;
          return { arcs: [...arcs, arc], state: to[arc], mass: mass * chances[arc] * emission };
        }),
    );
  }
  return paths.map((path) => ({ ...path, mass: path.mass * chances[from.length + path.state] }));
}

const verses = fc
  .integer({ min: 1, max: 6 })
  .chain((lines) =>
    fc.array(fc.integer({ min: -600, max: 600 }), { minLength: lines * REACH, maxLength: lines * REACH }),
  )
  .map((logs) => Float32Array.from(logs, (log) => Math.exp(log / 100)));

describe.each([
  ['stanzas', stanzaTopology()],
  ['window', windowTopology()],
])('%s', (_, topology) => {
  test('forward-backward equals the sum over all paths', () => {
    const property = fc.property(verses, (ratios) => {
      const paths = allPaths(topology, ratios);
      const total = paths.reduce((sum, { mass }) => sum + mass, 0);
      const [wantedLinks, wantedUses] = [new Float64Array(ratios.length), new Float64Array(topology.chances.length)];
      for (const { arcs, state, mass } of paths) {
        wantedUses[topology.from.length + state] += mass / total;
        arcs.forEach((arc, line) => {
          wantedUses[arc] += mass / total;
          for (let back = 0; back < REACH; back++) {
            if (topology.masks[arc] & (1 << back)) wantedLinks[line * REACH + back] += mass / total;
          }
        });
      }
      const [links, uses] = [new Float32Array(ratios.length), new Float64Array(topology.chances.length)];
      expect(forwardBackward(topology, ratios, links, uses)).toBeCloseTo(Math.log(total), 4);
      expect(Math.max(...links.map((link, at) => Math.abs(link - wantedLinks[at])))).toBeLessThan(1e-5);
      expect(Math.max(...uses.map((use, at) => Math.abs(use - wantedUses[at])))).toBeLessThan(1e-5);
    });
    fc.assert(property, { numRuns: 25 });
  });

  test('Viterbi finds the best of all paths', () => {
    const property = fc.property(verses, (ratios) => {
      const paths = allPaths(topology, ratios);
      const found = viterbi(topology, ratios).join();
      const matching = paths.filter(({ arcs }) => arcs.map((arc) => topology.masks[arc]).join() === found);
      const best = (some: typeof paths) => Math.max(...some.map(({ mass }) => mass));
      expect(best(matching) / best(paths)).toBeCloseTo(1, 5);
    });
    fc.assert(property, { numRuns: 25 });
  });

  test('EM never lowers the likelihood', () => {
    const corpus = fc.sample(verses, 30);
    let [model, before] = [topology, -Infinity];
    for (let round = 0; round < 6; round++) {
      const uses = new Float64Array(topology.chances.length);
      const likelihood = corpus.reduce((sum, ratios) => sum + forwardBackward(model, ratios, ratios.slice(), uses), 0);
      expect(likelihood).toBeGreaterThanOrEqual(before);
      [model, before] = [reweighted(model, uses), likelihood];
    }
  });

  test('a very long verse does not underflow', () => {
    const ratios = new Float32Array(5000 * REACH).map((_, at) => (at % (2 * REACH) === REACH ? 1e4 : 1e-6));
    expect(labelsOf(viterbi(topology, ratios)).slice(-4).join()).toBe('2498,2498,2499,2499');
  });
});

const schemesOf = (topology: Topology, lines: number) =>
  new Set(
    allPaths(topology, new Float32Array(lines * REACH).fill(1))
      .filter(({ mass }) => mass > 0)
      .map(({ arcs }) => labelsOf(Uint8Array.from(arcs, (arc) => topology.masks[arc])).join()),
  );

test('the window allows every scheme of five lines', () => expect(schemesOf(windowTopology(), 5).size).toBe(52));

test("the paper's nine stanzas allow ABAB and not ABBA", () => {
  expect(STANZAS).toHaveLength(9);
  expect(schemesOf(stanzaTopology(), 4)).toContain('0,1,0,1');
  expect(schemesOf(stanzaTopology(), 4)).not.toContain('0,1,1,0');
});
