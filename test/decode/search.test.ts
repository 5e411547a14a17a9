import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.js';
import { Decoder, MOST_BEAM, NETWORK_SLOTS } from '../../src/decode/decoder.js';
import { buildRuleTable } from '../../src/decode/rule-table.js';
import { runOf } from '../../src/decode/run.js';
import { search } from '../../src/decode/search.js';
import { countAssociations } from '../../src/embed/associations.js';
import { PRESETS } from '../../src/grammar/presets.js';
import { startingWeights } from '../../src/grammar/weights.js';
import { indexText, modelLanguage } from '../../src/induce/language.js';
import { surprisals } from '../../src/lm/familiarity.js';
import { Network } from '../../src/lm/network.js';
import { sumOverLine } from '../../src/lm/ngram-model.js';
import { randomNetwork } from '../../src/lm/train-network.js';
import { learnRhymes } from '../../src/rhyme/learn.js';
import { RhymeModel } from '../../src/rhyme/model.js';
import { encodeVerses } from '../../src/text/encode.js';
import { wordAt } from '../../src/text/vocabulary.js';

const WORDS = [1, 2, 3, 4];
const LONGEST = 4;
const LINES = ['we go we say', 'say we play', 'go play we go say play', 'we play', 'play say go we', 'go we go we say'];
const text = encodeVerses([LINES]);
const { vocabulary, spellings } = text;
const language = modelLanguage({ text, index: indexText({ text, isDistinct: false }) });
const network = randomNetwork(vocabulary, seededRandom(1), 8, 8);
const shared = {
  ...language,
  vocabulary,
  spellings,
  forms: new Int32Array(0),
  surprisal: surprisals(language.ngrams),
  rhyme: new RhymeModel(learnRhymes({ text, method: 'full' }).tables, vocabulary),
  associations: countAssociations(text),
};

const loud = { ...network, outputs: network.outputs.map((value) => 200 * value) };
const networks = { backward: new Network(loud, NETWORK_SLOTS), forward: new Network(loud, NETWORK_SLOTS) };

const spell = (ids: number[]) => ids.map((id) => (id < 0 ? 'unheard' : wordAt(vocabulary, id)));
const phrase = fc.array(fc.constantFrom(...WORDS), { maxLength: 2 });
const anyRules = fc
  .array(fc.record({ source: phrase, target: phrase, score: fc.integer({ min: -40, max: 8 }).map((n) => n / 4) }), {
    maxLength: 30,
    size: 'max',
  })
  .map((rules) => rules.filter(({ source, target }) => source.length + target.length > 0))
  .map((rules) =>
    rules.filter(
      ({ source, target }) => (source.length > 0 || target.length === 1) && (target.length > 0 || source.length === 1),
    ),
  );
const anyChallenge = fc.array(fc.constantFrom(-1, ...WORDS), { minLength: 1, maxLength: 3 });

const linesOfLength = (length: number): number[][] =>
  length === 0 ? [[]] : linesOfLength(length - 1).flatMap((line) => WORDS.map((word) => [word, ...line]));
const ALL_LINES = [1, 2, 3, LONGEST].flatMap(linesOfLength);

function decoderFor(rules, ids, weights, guards = [], changes = {}) {
  const groups = new Map<string, object[]>();
  for (const { source, target, score } of rules) {
    const key = spell(source).join(' ');
    groups.set(key, [...(groups.get(key) ?? []), { target, scores: [score] }]);
  }
  const challenge = { words: spell(ids), ids };
  const task = {
    challenge,
    rhymeWith: challenge,
    lengths: { least: 1, ideal: LONGEST, most: LONGEST, idealSyllables: 3 },
    count: 1,
    topic: [],
    include: [],
    subject: new Map([[1, 1]]),
    said: [],
    blocked: new Uint8Array(WORDS.length + 1),
    temperature: 0,
    seed: 1,
    ...changes,
  };
  return new Decoder(
    { ...shared, networks: 'coherence' in weights ? networks : undefined, rules: buildRuleTable(['affinity'], groups) },
    task,
    {
      weights,
      guards,
      beam: MOST_BEAM,
    },
  );
}

const ALL_WEIGHTS = startingWeights({ preset: 'default' }, 1e6);
const RULE_WEIGHTS = { affinity: 1, smoothed: -9, singleton: -1.5, reflexive: -2, segmental: 0.5 };

/** The best of all monotone derivations, by trying every first rule. */
function bestDerivation(rules, source: number[], target: number[]): number {
  if (source.length + target.length === 0) return 0;
  const smoothing = [
    [1, 1],
    [1, 0],
    [0, 1],
  ]
    .filter(([from, to]) => from <= source.length && to <= target.length)
    .map(([from, to]) => ({
      source: source.slice(0, from),
      target: target.slice(0, to),
      score: RULE_WEIGHTS.smoothed,
    }));
  const startsWith = (words, start) => start.every((word, at) => words[at] === word);
  const scores = [...rules, ...smoothing]
    .filter((rule) => startsWith(source, rule.source) && startsWith(target, rule.target))
    .map((rule) => {
      const sizes = [rule.source.length, rule.target.length];
      const shape =
        RULE_WEIGHTS.singleton * Number(sizes.includes(0)) +
        RULE_WEIGHTS.segmental * Number(sizes.includes(2)) +
        RULE_WEIGHTS.reflexive * rule.source.filter((word) => rule.target.includes(word)).length;
      return rule.score + shape + bestDerivation(rules, source.slice(sizes[0]), target.slice(sizes[1]));
    });
  return Math.max(...scores);
}

test('a wide beam finds every line, with the score that exhaustive search gives it', () => {
  fc.assert(
    fc.property(anyRules, anyChallenge, (rules, challenge) => {
      const found = search(decoderFor(rules, challenge, { ...RULE_WEIGHTS, languageModel: 0.8, wordCount: 2 }));
      expect(found.length).toBe(ALL_LINES.length);
      for (const [rank, line] of found.entries()) {
        const words = line.words();
        const expected =
          bestDerivation(rules, challenge, words) +
          0.8 * sumOverLine(language.ngrams, words.toReversed()) +
          2 * words.length;
        expect(line.priority).toBeCloseTo(expected, 4);
        expect(line.priority).toBeLessThanOrEqual(found[rank - 1]?.priority ?? Infinity);
      }
    }),
    { numRuns: 12 },
  );
});

test('with every feature and guard, the search finds the best line that has the required word', () => {
  fc.assert(
    fc.property(anyRules, anyChallenge, fc.subarray(WORDS, { maxLength: 2 }), (rules, challenge, include) => {
      const decoder = decoderFor(rules, challenge, ALL_WEIGHTS, PRESETS.default.guards, { include, temperature: 0.5 });
      const allowed = ALL_LINES.filter((line) => include.every((word) => line.includes(word)));
      const best = Math.max(...allowed.map((line) => decoder.force(line).priority));
      expect(search(decoder)[0]?.priority ?? -Infinity).toBeCloseTo(best, 4);
    }),
    { numRuns: 15 },
  );
});

test('the reported features add up to the score, and the derivation spells both lines', () => {
  fc.assert(
    fc.property(anyRules, anyChallenge, fc.constantFrom(...ALL_LINES), (rules, challenge, words) => {
      const weights = { ...ALL_WEIGHTS, ...RULE_WEIGHTS };
      const decoder = decoderFor(rules, challenge, weights);
      const line = decoder.force(words);
      const { features, derivation } = decoder.analyse(line);
      expect(Object.entries(features).reduce((sum, [name, value]) => sum + weights[name] * value, 0)).toBeCloseTo(
        line.priority,
        4,
      );
      expect(derivation.flatMap(({ target }) => target)).toEqual(words);
      expect(derivation.flatMap(({ from, to }) => challenge.slice(from, to))).toEqual(challenge);
    }),
  );
});

test('a run is the longest start of a suffix that one corpus line holds', () => {
  const decoder = decoderFor([], [1], {});
  fc.assert(
    fc.property(
      fc.oneof(
        fc.constantFrom(...LINES),
        fc.constantFrom(...LINES).chain((a) => fc.constantFrom(...LINES).map((b) => `${a} ${b}`)),
      ),
      (line) => {
        const ids = line.split(' ').map((word) => WORDS.find((id) => wordAt(vocabulary, id) === word));
        for (let suffix = decoder.force(ids).rest; suffix.length > 0; suffix = suffix.rest) {
          const tokens = [...spell(suffix.words()), '$'];
          const held = tokens.filter((_, at) =>
            LINES.some((each) => ` ${each} $ `.includes(` ${tokens.slice(0, at + 1).join(' ')} `)),
          );
          expect(runOf(suffix, shared)).toBe(held.length);
        }
      },
    ),
  );
});
