import { FreestyleError } from '../core/errors.js';
import { blank, blankAsides, closeGaps, hasWords } from './asides.js';
import { cleanLine } from './clean-line.js';
import { blankResidue } from './residue.js';
import { SECTION_LABEL } from './section-header.js';
import { wordsOf } from './words.js';

export const MOST_CHALLENGE_WORDS = 64;
const MOST_CHALLENGE_CHARACTERS = 2000;

function checkLength(count: number, most: number, unit: string): void {
  if (count <= most) return;
  throw new FreestyleError('limit', `The challenge has ${count} ${unit}, and the limit is ${most}. Give one line.`);
}

/** Refuses a cleaned line that is too long to answer. */
export function checkChallenge(challenge: string): void {
  checkLength(challenge.length, MOST_CHALLENGE_CHARACTERS, 'characters');
  if (challenge.length > MOST_CHALLENGE_WORDS) checkLength(wordsOf(challenge).length, MOST_CHALLENGE_WORDS, 'words');
}

/** Cleans a challenge as a line of a corpus is cleaned, except that a line of nothing but asides keeps its words. */
export function cleanChallenge(line: string): string {
  checkLength(line.length, MOST_CHALLENGE_CHARACTERS, 'characters');
  const folded = cleanLine(line);
  const lyric = closeGaps(blankAsides(blankResidue(folded).replace(SECTION_LABEL, blank)));
  const challenge = hasWords(lyric) ? lyric : cleanLine(folded.replace(/[()[\]{}]/g, ' '));
  checkChallenge(challenge);
  return challenge;
}
