// The n-best format, `id ||| text ||| features`, and files of weights, which name features in the same way.
import { FreestyleError } from '../core/errors.js';

export interface Candidate {
  readonly text: string;
  /** One value for each of the file's names. */
  readonly features: number[];
}

export interface NbestList {
  readonly id: number;
  /** In the order of the file, which is taken to be the decoder's. */
  readonly candidates: Candidate[];
}

export interface Nbest {
  readonly names: readonly string[];
  /** By rising id. */
  readonly lists: readonly NbestList[];
}

export type Weights = ReadonlyMap<string, number>;

const MOST_FEATURES = 1000;
const LABELLED = /^(.+)[=:](.*)$/;
const NUMBER = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i;

type Refuse = (cause: string) => never;

const refuser =
  (name: string, line: () => number): Refuse =>
  (cause) => {
    throw new FreestyleError('input', `${name}, line ${line()} ${cause}`);
  };

/** Names values as they come: bare ones f1, f2 and so on, and those after "TM=" TM, TM.2, TM.3, even if a line repeats "TM=". */
class FeatureReader {
  private label = '';
  private count = 0;

  restart(): void {
    [this.label, this.count] = ['', 0];
  }

  read(text: string, visit: (name: string, value: number) => void, refuse: Refuse): void {
    const earlier = new Map<string, number>();
    for (let token of text.match(/\S+/g) ?? []) {
      const labelled = !NUMBER.test(token) && LABELLED.exec(token);
      if (labelled) {
        [this.label, token, this.count] = [labelled[1], labelled[2], earlier.get(labelled[1]) ?? 0];
        if (!token) continue;
      }
      if (!NUMBER.test(token) || !Number.isFinite(Number(token))) {
        refuse(`has "${token.slice(0, 40)}" where a number belongs. Write values as in "-1.5 2" or "LM= -1.5 TM= 2".`);
      }
      const { label } = this;
      const place = ++this.count;
      earlier.set(label, place);
      visit(label ? (place > 1 ? `${label}.${place}` : label) : `f${place}`, Number(token));
    }
  }
}

/** Fields after the third, such as Moses's total score, are passed over. A named feature that a line lacks is 0. */
export function parseNbest(text: string, name: string): Nbest {
  const columns = new Map<string, number>();
  const lists = new Map<number, Candidate[]>();
  const reader = new FeatureReader();
  let [number, firstWidth] = [0, -1];
  const refuse = refuser(name, () => number);
  for (const line of text.split('\n')) {
    number++;
    if (!line.trim()) continue;
    const [idField, words, values] = line.split('|||', 3);
    if (values === undefined || !/^\s*\d{1,15}\s*$/.test(idField)) {
      refuse('is not an n-best line. Write "id ||| text ||| features", where the id is a whole number.');
    }
    const features = new Array<number>(columns.size).fill(0);
    let width = 0;
    const store = (feature: string, value: number): void => {
      if (!columns.has(feature)) columns.set(feature, columns.size);
      features[columns.get(feature) as number] = value;
      width++;
    };
    reader.restart();
    reader.read(values, store, refuse);
    if (columns.size > MOST_FEATURES) {
      throw new FreestyleError('limit', `${name} has more than ${MOST_FEATURES} features. Leave out the sparse ones.`);
    }
    if (firstWidth < 0) firstWidth = width;
    if (width !== firstWidth && !/[=:]/.test(values)) {
      refuse(`has ${width} feature values, and the first line has ${firstWidth}. Give each line the same features.`);
    }
    const id = Number(idField);
    if (!lists.has(id)) lists.set(id, []);
    lists.get(id)?.push({ text: words.trim(), features });
  }
  if (lists.size === 0)
    throw new FreestyleError('input', `${name} is empty. Give it "id ||| text ||| features" lines.`);
  for (const candidates of lists.values()) {
    for (const { features } of candidates) while (features.length < columns.size) features.push(0);
  }
  const byId = [...lists].sort(([a], [b]) => a - b);
  return { names: [...columns.keys()], lists: byId.map(([id, candidates]) => ({ id, candidates })) };
}

const rounded = (value: number): number => Number(value.toPrecision(7));

const namedValues = (values: Iterable<readonly [string, number]>): string[] =>
  Array.from(values, ([name, value]) => `${name}= ${rounded(value)}`);

/** One line, as Moses writes it. Bars in the text would end its field, so they are thinned out. */
export const nbestLine = (id: number, text: string, features: Record<string, number>, score: number): string =>
  [id, text.replace(/\|{3,}/g, '||'), namedValues(Object.entries(features)).join(' '), rounded(score)].join(' ||| ');

export const weightLines = (weights: Weights): string[] => namedValues(weights);

/** Takes `name= value` lines, or bare numbers in the order of the features. "#" starts a comment. */
export function parseWeights(text: string, name: string, names: readonly string[]): Weights {
  const weights = new Map<string, number>();
  const reader = new FeatureReader();
  let number = 0;
  const refuse = refuser(name, () => number);
  const store = (feature: string, value: number): void => {
    if (weights.has(feature)) refuse(`gives ${feature} a second weight. Keep one of them.`);
    weights.set(feature, value);
  };
  const lines = text.split('\n').map((line) => line.replace(/(^|\s)#.*|^\s*\[weights?\]/, ''));
  for (const line of lines) {
    number++;
    reader.read(line.replace(/^\s*([\p{L}_][^\s=:]*)\s+[=:]?/u, '$1= '), store, refuse);
  }
  if (weights.size === 0) throw new FreestyleError('input', `${name} has no weights. Make some with "rerank learn".`);
  if (lines.some((line) => /(^|\s)[\p{L}_]/u.test(line))) return weights;
  if (weights.size === names.length) return new Map([...weights.values()].map((value, at) => [names[at], value]));
  throw new FreestyleError(
    'input',
    `${name} has ${weights.size} weights for ${names.length} features. Give one for each, or name them.`,
  );
}
