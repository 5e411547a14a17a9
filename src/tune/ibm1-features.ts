// IBM-1 scores of a candidate and its source, in both directions.
import { encodeSide } from '../align/encode.js';
import { ibm1LogProbability, trainIbm1, translationProbability } from '../align/ibm1.js';
import { FORWARD, REVERSE } from '../align/model.js';
import { withPool } from '../core/pool.js';
import { idOf, NO_WORD } from '../text/vocabulary.js';
import type { AddedFeature } from './added-features.js';

/** A list's candidates share nearly all their words, so each word is worked out once. */
function remembered<Value>(valueFor: (word: string) => Value): (word: string) => Value {
  const known = new Map<string, Value>();
  return (word) => {
    if (!known.has(word)) known.set(word, valueFor(word));
    return known.get(word) as Value;
  };
}

/** `sides` holds source lines and their translations. The features' names start with `name`. */
export async function ibm1Features(name: string, sides: readonly (readonly string[])[]): Promise<AddedFeature[]> {
  const encoded = sides.map(encodeSide);
  const vocabularies = encoded.map(({ vocabulary }) => vocabulary);
  const bitext = { source: encoded[0].rows, target: encoded[1].rows };
  const table = await withPool({}, (pool) => trainIbm1(pool, bitext, vocabularies));
  const [sourceId, targetId] = vocabularies.map(
    (vocabulary) => (word: string) => idOf(vocabulary, word.toLowerCase().normalize('NFC')),
  );

  const forward: AddedFeature['of'] = ({ words, source }) => {
    const given = source.map(sourceId);
    const scoreOf = remembered((word) => ibm1LogProbability(table, FORWARD, given, [targetId(word)]));
    return words.map((line) => line.reduce((sum, word) => sum + scoreOf(word), 0));
  };
  const reverse: AddedFeature['of'] = ({ words, source }) => {
    const generated = source.map(sourceId);
    const chancesFrom = (id: number): Float64Array =>
      Float64Array.from(generated, (word) => translationProbability(table, REVERSE, word, id));
    const [unlinked, chancesOf] = [chancesFrom(NO_WORD), remembered((word) => chancesFrom(targetId(word)))];
    return words.map((line) => {
      const sums = unlinked.slice();
      for (const chances of line.map(chancesOf)) for (let at = 0; at < sums.length; at++) sums[at] += chances[at];
      return sums.reduce((total, sum) => total + Math.log(sum / (line.length + 1)), 0);
    });
  };
  return [
    { name: `${name}Forward`, of: forward },
    { name: `${name}Reverse`, of: reverse },
  ];
}
