import { afterAll, expect, test } from 'vitest';
import { Pool, withPool } from '../../src/core/pool.js';
import { randomBelow, seededRandom } from '../../src/core/random.js';
import { rowAt, rowsOf } from '../../src/core/rows.js';
import { MOST_WORDS, trainItg } from '../../src/itg/train.js';

const notes: string[] = [];
const pool = new Pool({ threads: 1, onNote: (note) => notes.push(note) });
afterAll(() => pool.close());

/** Word `w` goes with `w + 20`, and some targets end in a stray word. */
function makePairs(count: number, longest: number) {
  const random = seededRandom(count);
  const source = Array.from({ length: count }, () =>
    Array.from({ length: 1 + randomBelow(random, longest) }, () => 1 + randomBelow(random, 20)),
  );
  const target = source.map((words) => [...words.map((word) => word + 20), ...(random() < 0.3 ? [41] : [])]);
  return { source, target };
}
const bitextOf = ({ source, target }: ReturnType<typeof makePairs>) => ({
  source: rowsOf(source),
  target: rowsOf(target),
});

test.each([true, false])('plain unpruned EM never lowers the likelihood (mirrored: %s)', async (mirrored) => {
  const { source } = makePairs(60, 5);
  const options = { mirrored, beam: Infinity, prior: false, iterations: 10 };
  const trained = await trainItg(pool, bitextOf({ source, target: source.toReversed() }), options);
  const { logLikelihoods, rules } = trained;
  for (let at = 1; at < 10; at++) expect(logLikelihoods[at]).toBeGreaterThan(logLikelihoods[at - 1]);
  const directions = (rule: number) => (mirrored && rules.source[rule] !== rules.target[rule] ? 2 : 1);
  const leaves = rules.probability.reduce((sum, p, rule) => sum + p * directions(rule), 0);
  expect(leaves + trained.straight + trained.inverted).toBeCloseTo(1, 5);
});

test('a mirrored pair counts as the pair and its mirror', async () => {
  const { source } = makePairs(30, 4);
  const target = source.toReversed();
  const options = { beam: Infinity, prior: false, iterations: 3 };
  const once = (await trainItg(pool, bitextOf({ source, target }), { ...options, mirrored: true })).rules;
  const doubled = bitextOf({ source: [...source, ...target], target: [...target, ...source] });
  const twice = (await trainItg(pool, doubled, options)).rules;
  const kept = [...twice.source.keys()].filter((rule) => twice.source[rule] <= twice.target[rule]);
  expect(kept.length).toBe(once.source.length);
  kept.forEach((rule, at) => {
    expect([once.source[at], once.target[at]]).toEqual([twice.source[rule], twice.target[rule]]);
    expect(once.count[at]).toBeCloseTo(twice.count[rule], 3);
    expect(once.probability[at]).toBeCloseTo(twice.probability[rule], 5);
  });
});

test('it learns which words go together, and links them across an inversion', async () => {
  const pairs = makePairs(400, 7);
  pairs.source.push([1, 2, 3]);
  pairs.target.push([22, 21, 41, 23]);
  const { links } = await trainItg(pool, bitextOf(pairs), { mirrored: true });
  expect([...rowAt(links, 400)]).toEqual([1, 0, 3]);
});

test('long and lopsided pairs are parsed, and those past the limit are counted in a note', async () => {
  const line = (length: number, first: number) => Array.from({ length }, (_, at) => first + at);
  const source = [line(MOST_WORDS, 1), [1], line(MOST_WORDS + 1, 1), []];
  const target = [line(MOST_WORDS, 101), line(MOST_WORDS, 201), [2], [3]];
  notes.length = 0;
  const { rules, links } = await trainItg(pool, bitextOf({ source, target }), { iterations: 2 });
  expect(notes).toEqual([expect.stringContaining('Left out 2 pairs')]);
  const targetWords = rules.count.reduce((sum, count, rule) => sum + (rules.target[rule] > 0 ? count : 0), 0);
  expect(targetWords).toBeCloseTo(2 * MOST_WORDS, 2);
  expect(rowAt(links, 2).every((link) => link === -1)).toBe(true);
});

test('no pairs give no rules', async () => {
  expect((await trainItg(pool, bitextOf({ source: [], target: [] }))).rules.source.length).toBe(0);
});

test('the result does not depend on the number of threads', async () => {
  const bitext = bitextOf(makePairs(12000, 14));
  const options = { mirrored: true, iterations: 2, beam: 1 };
  const digest = ({ rules, links, ...rest }: Awaited<ReturnType<typeof trainItg>>) =>
    JSON.stringify([rules, links.values.join(), rest]);
  const threaded = await withPool({ threads: 3 }, (other) => trainItg(other, bitext, options));
  expect(digest(threaded)).toBe(digest(await trainItg(pool, bitext, options)));
});

test('under the narrowest beam, every word of every pair is still counted', async () => {
  const { source } = makePairs(80, MOST_WORDS);
  const target = source.toReversed();
  notes.length = 0;
  const { rules } = await trainItg(pool, bitextOf({ source, target }), { beam: 0, iterations: 3 });
  const targetWords = rules.count.reduce((sum, count, rule) => sum + (rules.target[rule] > 0 ? count : 0), 0);
  expect(targetWords).toBeCloseTo(target.flat().length, 0);
  expect(notes).toEqual([]);
});
