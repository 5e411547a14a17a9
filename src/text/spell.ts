import { Joint } from './encode.js';
import { isUnspaced } from './words.js';

const JOINT_TEXT: Readonly<Record<number, string>> = {
  [Joint.space]: ' ',
  [Joint.comma]: ', ',
  [Joint.hyphen]: '-',
  [Joint.stop]: ', ',
};

/** Writes words as a line with a capital. `jointBefore` tells what stands before each word but the first. */
export function spellLine(spellings: readonly string[], jointBefore: (position: number) => number): string {
  const text = spellings.reduce((line, word, at) => {
    const joint = jointBefore(at);
    const isClosed = joint === Joint.space && isUnspaced(word) && isUnspaced(spellings[at - 1]);
    return line + (isClosed ? '' : JOINT_TEXT[joint]) + word;
  });
  return text.replace(/^'?\p{L}/u, (first) => first.toUpperCase());
}
