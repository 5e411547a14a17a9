import { createHash } from 'node:crypto';
import type { Song } from './song.js';

const NOT_LETTERS = /[^\p{L}\p{N}]+/gu;
const OPENING_LETTERS = 24;

const lettersOf = (text: string): string => text.toLowerCase().replace(NOT_LETTERS, '');

function openingOf({ verses }: Song): string {
  let letters = '';
  for (const verse of verses) {
    for (const line of verse) {
      letters += lettersOf(line);
      if (letters.length >= OPENING_LETTERS) return letters.slice(0, OPENING_LETTERS);
    }
  }
  return letters;
}

function fingerprintOf({ verses }: Song): string {
  const hash = createHash('sha1');
  for (const verse of verses) hash.update(lettersOf(verse.join('')));
  return hash.digest('base64');
}

/** Finds songs with the same words, whatever their case, punctuation and breaks. */
export class Duplicates {
  /** A song is read in full only once another opens as it does. */
  private readonly unread = new Map<string, Song | undefined>();
  private readonly read = new Map<string, Song>();

  /** The earlier song that this one repeats. If there is none, this one is remembered. */
  originalOf(song: Song): Song | undefined {
    const opening = openingOf(song);
    if (!this.unread.has(opening)) {
      this.unread.set(opening, song);
      return undefined;
    }
    const first = this.unread.get(opening);
    if (first) this.read.set(fingerprintOf(first), first);
    this.unread.set(opening, undefined);
    const fingerprint = fingerprintOf(song);
    const original = this.read.get(fingerprint);
    if (!original) this.read.set(fingerprint, song);
    return original;
  }
}
