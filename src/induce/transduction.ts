// The paper's chain: from verses to rhyming pairs, and from those to rules.
import { alignBitext } from '../align/train.js';
import { FreestyleError } from '../core/errors.js';
import type { Bitext } from '../core/pair-table.js';
import { type Pool, task } from '../core/pool.js';
import { rowCount } from '../core/rows.js';
import type { GrammarSettings, GrammarStatistics, GrammarTables } from '../grammar/format.js';
import { trainItg } from '../itg/train.js';
import { learnRhymes } from '../rhyme/learn.js';
import type { Pronunciations } from '../rhyme/pronunciations.js';
import type { EncodedText } from '../text/encode.js';
import { affinityRules, stochasticRules } from './itg-rules.js';
import { phraseRules } from './phrase-rules.js';
import { stage } from './stage.js';

const LEARN_RHYMES = task('rhyme/learn', learnRhymes);
const AFFINITY_RULES = task('induce/itg-rules', affinityRules);
const STOCHASTIC_RULES = task('induce/itg-rules', stochasticRules);
const PHRASE_RULES = task('induce/phrase-rules', phraseRules);

async function learnRules(
  pool: Pool,
  { vocabulary }: EncodedText,
  bitext: Bitext,
  { preset, beam, iterations }: GrammarSettings,
): Promise<Pick<GrammarTables, 'rules'> & Pick<GrammarStatistics, 'itg'>> {
  if (preset === 'phrase-based') {
    const links = await alignBitext(pool, bitext, [vocabulary, vocabulary], { symmetrize: 'grow-diag-final-and' });
    return { rules: await stage(pool, 'Collecting rules', PHRASE_RULES, { bitext, links, vocabulary }) };
  }
  const itg = await trainItg(pool, bitext, { mirrored: true, beam, iterations });
  const rules = await stage(pool, 'Collecting rules', preset === 'paper' ? STOCHASTIC_RULES : AFFINITY_RULES, {
    itg,
    bitext,
    vocabulary,
  });
  return { rules, itg: { straight: itg.straight, inverted: itg.inverted, logLikelihoods: itg.logLikelihoods } };
}

/** `given` pairs take the place of those that are found. */
export async function learnTransduction(
  pool: Pool,
  text: EncodedText,
  settings: GrammarSettings,
  pronunciations?: Pronunciations,
  given?: Bitext,
): Promise<Pick<GrammarTables, 'rhyme' | 'rules' | 'statistics'>> {
  const isFull = settings.preset === 'default';
  const input = {
    text,
    pronunciations,
    method: isFull ? 'full' : 'paper',
    commasEndLines: !isFull,
    seed: settings.seed,
  } as const;
  const { tables, pairs } = await stage(pool, 'Finding rhymes', LEARN_RHYMES, input);
  const bitext = given ?? { source: pairs.first, target: pairs.second };
  if (rowCount(bitext.source) === 0) {
    throw new FreestyleError(
      'input',
      'Found no lines that rhyme. Give verse with one line on each line, or more of it.',
    );
  }
  const { rules, itg } = await learnRules(pool, text, bitext, settings);
  const sizes = { verses: text.verseStarts.length - 1, lines: rowCount(text.lines), pairs: rowCount(bitext.source) };
  return { rhyme: tables, rules, statistics: { ...sizes, itg } };
}
