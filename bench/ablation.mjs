// Writes responses with each part of the default preset switched off in turn, a file a part, for any scorer to judge:
// node bench/ablation.mjs --grammar FILE --challenges TSV --output FOLDER
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { FREESTYLE, readChallenges, timeCommand } from './measure.mjs';

const text = { type: 'string' };
const { values } = parseArgs({ options: { grammar: text, challenges: text, output: text } });
if (!values.grammar || !values.challenges || !values.output)
  throw new Error('Give --grammar, --challenges and --output.');

const PARTS = {
  whole: '',
  'no-induced-rules': 'affinity singleton reflexive segmental',
  'no-rhyme-features': 'endRhyme perfectRhyme multiRhyme innerRhyme',
  'no-rules-or-rhyme': 'affinity singleton reflexive segmental endRhyme perfectRhyme multiRhyme innerRhyme',
  'no-vectors': 'similarity',
  'no-associations': 'association endAssociation',
  'no-subject': 'similarity association endAssociation pickUp',
  'no-splice-features':
    'blindSplices oneWordSplices twoWordSplices longSplices clauseSplices laterSplices splicedOpening',
  'no-networks': 'coherence opening jolt completeness',
  'no-familiarity': 'familiar ease strain weakest',
};

const input = readChallenges(values.challenges).join('\n');
mkdirSync(values.output, { recursive: true });
for (const [part, features] of Object.entries(PARTS)) {
  const weights = features
    .split(' ')
    .filter(Boolean)
    .flatMap((name) => ['--weight', `${name}=0`]);
  writeFileSync(
    join(values.output, part),
    timeCommand([...FREESTYLE, 'respond', '-g', values.grammar, ...weights], { input }).stdout,
  );
}
