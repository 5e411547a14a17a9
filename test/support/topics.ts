import { randomBelow, seededRandom } from '../../src/core/random.js';

export const TOPICS = {
  sea: 'wave tide sail gull salt reef mast foam'.split(' '),
  farm: 'barn goat plough hay wheat fence seed mule'.split(' '),
  town: 'tram kerb neon alley tower taxi crowd lift'.split(' '),
};

/** Verses that each keep to one topic, in turn, among words that all share. */
export function topicVerses(count: number, lines = 4, words = 6) {
  const random = seededRandom(3);
  const labels = Object.keys(TOPICS) as (keyof typeof TOPICS)[];
  return Array.from({ length: count }, (_, at) => {
    const label = labels[at % labels.length];
    const word = () =>
      words > 1 && random() < 0.2 ? `any${randomBelow(random, 20)}` : TOPICS[label][randomBelow(random, 8)];
    return { label, verse: Array.from({ length: lines }, () => Array.from({ length: words }, word).join(' ')) };
  });
}
