import { IntList } from '../core/arrays.js';
import { FreestyleError } from '../core/errors.js';
import type { Job } from '../core/job.js';
import { buildStringTable } from '../core/string-table.js';
import { cleanLine } from '../text/clean-line.js';
import { type Vocabulary, wordAt } from '../text/vocabulary.js';
import { foldWord } from '../text/words.js';
import { type Pronunciations, VARIANT_BREAK } from './dictionary.js';
import { PhoneSet } from './phone-set.js';

export type { Pronunciations };

/** A dictionary file that the caller has read. */
export interface PronunciationText {
  readonly name: string;
  readonly text: string;
}

export type PronunciationChoice = 'auto' | 'none' | PronunciationText;

// CMUdict lists names and loan words enough to know half of a French or Spanish text.
const LEAST_COVERAGE = 0.8;
/** CMUdict says "mic" as "Mick". */
const CORRECTIONS = { mic: 'M AY1 K', mics: 'M AY1 K S' };
const COMMENT = /^(;;;|#(\s|$)|[,;]+$)/;
const HEADER = /^\W*(head)?word\W+(phone|pronunciation|transcription|ipa|arpabet)/i;
/** Columns in the wrong order would otherwise pass, with the word read as IPA. */
const LIKE_PHONES = /\b[AEIOU][A-Z][012]\b|^[/[].+[/\]]$|[ˈˌ]/;
// A word may start with a comma, as the classic CMUdict's ",COMMA" does.
const ENTRY = /^([^\t]+(?=\t)|.[^\s,;]*)[\s,;](.*)/;

class DictionaryBuilder {
  private readonly phoneSet = new PhoneSet();
  private readonly ways = new Map<string, number[]>();

  get size(): number {
    return this.ways.size;
  }

  /** Takes a headword such as "read(2)". Says whether the phones made sense. */
  add(headword: string, transcription: string): boolean {
    const phones = this.phoneSet.parse(transcription.replace(/\s+#.*/, ''));
    if (!phones) return false;
    const word = headword.replace(/\(\d+\)$/, '').toLowerCase();
    phones.push(VARIANT_BREAK);
    this.ways.set(word, this.ways.get(word)?.concat(phones) ?? phones);
    return true;
  }

  build(): Pronunciations {
    const { ways } = this;
    // Folding drops outer apostrophes. "goin'" is said as "going", whatever "goin" may be; "'cause" yields to "cause".
    for (const [written, phones] of ways) {
      const word = foldWord(written);
      if (word === written) continue;
      const [plain, full] = [ways.get(word), written.endsWith("in'") ? ways.get(`${word}g`) : undefined];
      ways.set(word, full ? full.concat(plain ?? []) : (plain ?? phones));
      ways.delete(written);
    }
    const [starts, phones] = [new IntList(), new IntList()];
    starts.push(0);
    for (const way of ways.values()) {
      for (const phone of way) phones.push(phone);
      starts.push(phones.length);
    }
    return {
      words: buildStringTable([...ways.keys()]),
      starts: starts.view().slice(),
      phones: phones.view().every((phone) => phone < 256)
        ? new Uint8Array(phones.view())
        : new Uint16Array(phones.view()),
      families: this.phoneSet.families(),
    };
  }
}

/** Reads lines of a word and then its phones, in ARPAbet or IPA. */
export function parsePronunciations({ name, text }: PronunciationText): Pronunciations {
  const builder = new DictionaryBuilder();
  const remedy = 'Write a word and then its phones, as in "rhyme R AY1 M" or "rhyme /ɹaɪm/".';
  text.split('\n').forEach((written, at) => {
    const line = written.trim();
    if (line === '' || COMMENT.test(line) || HEADER.test(line)) return;
    const [, headword, rest = ''] = ENTRY.exec(line.replaceAll('"', '')) ?? [];
    // Aligners put probabilities before the phones, and people put notes after them.
    const column = rest.split('\t').find((field) => /\p{L}/u.test(field)) ?? '';
    const ways = cleanLine(column)
      .split(/[,;] ?/)
      .filter(Boolean);
    const isEntry = ways.length > 0 && !LIKE_PHONES.test(headword);
    if (isEntry && ways.every((way) => builder.add(cleanLine(headword), way))) return;
    throw new FreestyleError('input', `${name}, line ${at + 1}: this is not a pronunciation. ${remedy}`);
  });
  if (builder.size === 0) throw new FreestyleError('input', `${name} holds no pronunciations. ${remedy}`);
  return builder.build();
}

/** The share of the running words that `isListed` knows. */
function coverage(vocabulary: Vocabulary, isListed: (word: string) => boolean): number {
  let [known, all] = [0, 0];
  vocabulary.counts.forEach((count, id) => {
    const word = wordAt(vocabulary, id);
    all += count;
    if (isListed(word) || (word.endsWith('in') && isListed(`${word}g`))) known += count;
  });
  return all > 0 ? known / all : 0;
}

export async function choosePronunciations(
  choice: PronunciationChoice,
  vocabulary: Vocabulary,
  job: Job = {},
): Promise<Pronunciations | undefined> {
  if (choice === 'none') return undefined;
  if (choice !== 'auto') return parsePronunciations(choice);
  const { dictionary } = await import('cmu-pronouncing-dictionary');
  const share = coverage(vocabulary, (word) => Object.hasOwn(dictionary, word));
  const knows = `knows ${Math.floor(100 * share)}% of the words`;
  if (share < LEAST_COVERAGE) {
    job.onNote?.(`Learning rhyme from the text alone: the CMU Pronouncing Dictionary ${knows}.`);
    return undefined;
  }
  job.onNote?.(`Using the CMU Pronouncing Dictionary, which ${knows}.`);
  const builder = new DictionaryBuilder();
  for (const [headword, phones] of Object.entries({ ...dictionary, ...CORRECTIONS })) builder.add(headword, phones);
  return builder.build();
}
