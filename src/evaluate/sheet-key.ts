// The key of a rating sheet says which systems wrote each row. Raters must not see it.
import * as v from 'valibot';
import { FreestyleError } from '../core/errors.js';
import { hashText } from '../core/hash.js';
import { type Random, shuffle } from '../core/random.js';
import { cleanLine } from '../text/clean-line.js';
import { wordsOf } from '../text/words.js';
import type { Run } from './run.js';

const VERSION = 1;
/** Without vowels or digits, no spreadsheet takes a tag for a date or a number. */
const TAG_LETTERS = 'bcdfghjklmnpqrstvwxz';

const KEY = v.object({
  version: v.literal(VERSION),
  systems: v.array(v.string()),
  rows: v.array(
    v.object({ id: v.string(), challenge: v.string(), response: v.string(), systems: v.array(v.string()) }),
  ),
});

export type SheetKey = v.InferOutput<typeof KEY>;

export interface SheetSystem {
  readonly name: string;
  /** For each challenge, the responses to be rated. */
  readonly responses: readonly (readonly string[])[];
}

export const samplePlaces = (total: number, count: number, random: Random): number[] =>
  shuffle([...Array(total).keys()], random).slice(0, count);

export const sampleRun = ({ name, replies }: Run, places: readonly number[]): SheetSystem => ({
  name,
  responses: places.map((at) => (replies[at] ? [replies[at].text] : [])),
});

/** Ids start with a tag of the whole key, so that a sheet cannot be read with another sheet's key. */
function tagOf(content: unknown): string {
  const hash = hashText(JSON.stringify(content)) >>> 0;
  const base = TAG_LETTERS.length;
  return Array.from({ length: 4 }, (_, place) => TAG_LETTERS[Math.floor(hash / base ** place) % base]).join('');
}

/** Shuffles the responses. One that several systems gave is rated once, for all of them. */
export function makeSheetKey(challenges: readonly string[], systems: readonly SheetSystem[], random: Random): SheetKey {
  const rows = challenges.flatMap((challenge, at) => {
    const byWords = new Map<string, { challenge: string; response: string; systems: string[] }>();
    for (const { name, responses } of systems) {
      for (const line of responses[at]) {
        // Capitals and punctuation would tell people's lines from a decoder's.
        const response = wordsOf(cleanLine(line)).join(' ');
        const row = byWords.get(response) ?? { challenge, response, systems: [] };
        if (!row.systems.includes(name)) row.systems.push(name);
        byWords.set(response, row);
      }
    }
    return [...byWords.values()];
  });
  const tag = tagOf(shuffle(rows, random));
  const digits = String(rows.length).length;
  return {
    version: VERSION,
    systems: systems.map(({ name }) => name),
    rows: rows.map((row, at) => ({ id: `${tag}-${String(at + 1).padStart(digits, '0')}`, ...row })),
  };
}

export const formatSheetKey = (key: SheetKey): string => `${JSON.stringify(key, null, 1)}\n`;

export function parseSheetKey(text: string, name: string): SheetKey {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), KEY), text);
  if (success) return output;
  const remedy = v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), output)
    ? 'that this release can read. Upgrade Freestyle'
    : 'of a rating sheet. Give the key file that "freestyle sheet make" wrote';
  throw new FreestyleError('format', `${name} is not a key ${remedy}.`);
}
