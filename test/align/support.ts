import { randomBelow, seededRandom } from '../../src/core/random.js';

const SOURCE = 'bak dil fom gur hez jat kiv lup mox nef pab rik sov tuz wam yed'.split(' ');
const TARGET = 'один два три четыре пять шесть семь восемь девять десять сто ноль пара треть много мало'.split(' ');

/** An invented pair of languages that go word for word, except that the first two words change places. */
export function inventPairs(count: number, seed = 1) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => {
    const words = [...new Set(Array.from({ length: 9 }, () => randomBelow(random, SOURCE.length)))];
    words.length = Math.min(words.length, 3 + randomBelow(random, 5));
    const order = words.map((_, at) => (at < 2 ? 1 - at : at));
    return {
      source: words.map((word) => SOURCE[word]).join(' '),
      target: order.map((at) => TARGET[words[at]]).join(' '),
      links: order.map((target, source) => `${source}-${target}`).join(' '),
    };
  });
}

export const linesOf = (lines: string[]) => lines.map((line) => `${line}\n`).join('');
