import { isSectionHeader } from '../../text/section-header.js';
import type { Draft } from '../clean-song.js';
import { VERSE_END } from '../layout.js';

const DIRECTIVE = /^\s*\{\s*([\w-]{1,40})[:\s]?(.*)\}\s*$/;
/** Environments that hold notation and no lyrics. */
const NOTATION_START = /^(?:sot|sog|start_of_(?:tab|grid|abc|ly|svg|textblock))$/;
const SECTION_EDGE = /^(?:[se]o[vcbtg]|(?:start|end)_of_\w+|chorus)$/;
const CHORD = /\[[^[\]]{0,40}\]/g;
/** A syllable that is drawn out under a chord, as in "a - [G]way". */
const DRAWN_OUT = /(?<=\p{L})(?: - \[[^[\]]{0,40}\]| ?\[[^[\]]{0,40}\] ?- )(?=\p{Ll})/gu;

export function chordProDrafts(text: string, fileName: string): Draft[] {
  const songs: { artist?: string; title?: string; lines: string[] }[] = [{ lines: [] }];
  let isNotation = false;
  for (const line of text.split('\n')) {
    const song = songs[songs.length - 1];
    const [, written, value] = DIRECTIVE.exec(line) ?? [];
    if (!written) {
      if (isNotation || line.startsWith('#')) continue;
      const words = line.replace(DRAWN_OUT, '').replace(CHORD, '');
      // A line of chords alone is no blank line, and "[Chorus]" is still a header.
      song.lines.push(words.trim() ? words : line);
      continue;
    }
    // After a hyphen comes the instrument or voice that a directive is for.
    const [name] = written.toLowerCase().split('-');
    if (name === 'new_song' || name === 'ns') songs.push({ lines: [] });
    else if (name === 'title' || name === 't') song.title ??= value.trim();
    else if (name === 'artist') song.artist ??= value.trim();
    else if (SECTION_EDGE.test(name)) {
      isNotation = NOTATION_START.test(name);
      song.lines.push(VERSE_END);
    } else if (/^(?:c|ci|cb|comment\w*)$/.test(name) && isSectionHeader(value.trim())) song.lines.push(VERSE_END);
  }
  return songs.map((song, at) => ({ ...song, source: songs.length > 1 ? `${fileName}, song ${at + 1}` : fileName }));
}
