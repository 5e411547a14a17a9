import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.js';
import { indexLines } from '../../src/lm/line-index.js';
import { Network } from '../../src/lm/network.js';
import { BATCH_LINES, NetworkTrainer } from '../../src/lm/network-trainer.js';
import { randomNetwork, trainNetwork } from '../../src/lm/train-network.js';
import { encodeVerses } from '../../src/text/encode.js';
import { idOf } from '../../src/text/vocabulary.js';

// The last word depends on the first, further back than any n-gram reaches.
const { lines, vocabulary } = encodeVerses([
  Array(640).fill(['sun on and over my day', 'moon on and over my night']).flat(),
]);
const index = indexLines(lines, vocabulary.counts.length);

test('the gradient agrees with finite differences', () => {
  const tables = randomNetwork(vocabulary, seededRandom(1), 8, 8);
  const trainer = new NetworkTrainer({ ...tables, outputs: tables.outputs.map((value) => 100 * value) });
  trainer.pace = 0;
  const places = new Int32Array(BATCH_LINES).map((_, line) => 7 * line);
  const logLikelihood = () => trainer.learn(index.tokens, places, 7, () => Int32Array.of(1, 5));
  logLikelihood();
  const gradients = trainer.weightGradients.slice();
  const { weights } = trainer.network.tables;
  for (let at = 0; at < weights.length; at += 5) {
    const kept = weights[at];
    const [above, below] = [0.01, -0.01].map((step) => {
      weights[at] = kept + step;
      return logLikelihood();
    });
    weights[at] = kept;
    expect(Math.abs((above - below) / 0.02 - gradients[at])).toBeLessThan(0.01);
  }
  expect(Math.max(...gradients)).toBeGreaterThan(1);
});

test('the network learns what lies beyond the n-grams', () => {
  const network = new Network(
    trainNetwork({ tokens: index.tokens, vocabulary, seed: 1, progress: new Float32Array(1) }),
    12,
  );
  const scoreAfter = (first: string, last: string) =>
    network.scoreLines([[1], [first, 'on', 'and', 'over', 'my', last].map((word) => idOf(vocabulary, word))])[1][5];
  expect(scoreAfter('sun', 'day')).toBeGreaterThan(scoreAfter('moon', 'day') + 1);
  expect(scoreAfter('moon', 'night')).toBeGreaterThan(scoreAfter('sun', 'night') + 1);
});
