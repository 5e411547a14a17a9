import type { GrammarTables } from '../grammar/format.js';
import { explicitTest } from '../text/explicit.js';
import { ringsOfForms } from '../text/stems.js';
import { allWords, idOf, type Vocabulary } from '../text/vocabulary.js';

/** In English text of any size, one of these is among the commonest words. */
const ENGLISH_SIGNS = ['the', 'you', 'and'];
const COMMONEST = 30;

/** What a grammar knows of its words from outside its corpus, pronunciations aside. */
export async function wordFacts(vocabulary: Vocabulary): Promise<Pick<GrammarTables, 'explicit' | 'forms'>> {
  const isEnglish = ENGLISH_SIGNS.map((word) => idOf(vocabulary, word)).some((id) => id > 0 && id <= COMMONEST);
  const words = allWords(vocabulary);
  const isExplicit = await explicitTest(isEnglish);
  return {
    explicit: Uint8Array.from(words, (word) => Number(isExplicit(word))),
    forms: isEnglish ? await ringsOfForms(words) : new Int32Array(0),
  };
}
