import { counted } from '../core/counted.js';
import { cleanLine } from '../text/clean-line.js';
import { hasAddress } from '../text/residue.js';
import type { Song } from './song.js';

const EXAMPLE_CHARACTERS = 50;

export function describeSongs(songs: readonly Song[]): string {
  let [verses, lines] = [0, 0];
  for (const song of songs) {
    verses += song.verses.length;
    for (const verse of song.verses) lines += verse.length;
  }
  return `${counted(songs.length, 'song')}, ${counted(verses, 'verse')}, ${counted(lines, 'line')}`;
}

function quoted(example: string): string {
  const line = cleanLine(example);
  return `"${line.length > EXAMPLE_CHARACTERS ? `${line.slice(0, EXAMPLE_CHARACTERS)}...` : line}"`;
}

/** Counts what cleaning takes out, with an example of each kind. */
export class Tally {
  private readonly kinds = new Map<string, { count: number; example?: string }>();

  dropped(reason: string, example: string): void {
    this.add(`Dropped ${reason}`, example);
  }

  trimmed(example: string): void {
    this.add('Lines trimmed of ad-libs, marks or residue', example);
  }

  *report(): Generator<string> {
    for (const [kind, { count, example }] of this.kinds) {
      yield `${kind}: ${count.toLocaleString('en')}${example ? `, such as ${quoted(example)}` : ''}`;
    }
  }

  private add(kind: string, example: string): void {
    const entry = this.kinds.get(kind) ?? { count: 0 };
    entry.count++;
    entry.example ??= hasAddress(example) ? undefined : example;
    this.kinds.set(kind, entry);
  }
}
