import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { reading } from '../core/files.js';

/** What systems and editors leave in a folder. */
const CLUTTER = /^(?:\.|~\$|__MACOSX$|node_modules$|Thumbs\.db$|desktop\.ini$)|~$/;
/** Text that lies beside lyrics and is none. */
const NOT_LYRICS =
  /^(?:readme|licen[cs]e|copying|changelog|robots)(?:\.(?:md|txt|rst))?$|\.(?:[cm]?js|css|ts|py|ipynb|sh|bat|svg|ini|cfg|toml|ya?ml|log|url|m3u8?|pls|cue|nfo)$/i;

/** The files in a folder and below it, in a fixed order. Links are followed, but to no folder twice. */
export function* filesIn(
  folder: string,
  onSkip: (message: string) => void,
  seen = new Set<string>(),
): Generator<string> {
  const real = reading(folder, () => realpathSync(folder));
  if (seen.has(real)) return;
  seen.add(real);
  for (const name of reading(folder, () => readdirSync(folder)).sort()) {
    if (CLUTTER.test(name)) continue;
    const path = join(folder, name);
    try {
      const stats = reading(path, () => statSync(path));
      if (stats.isDirectory()) yield* filesIn(path, onSkip, seen);
      else if (!stats.isFile()) onSkip(`${path} is not an ordinary file.`);
      else if (NOT_LYRICS.test(name)) onSkip(`${path} is no lyric file, by its name. To read it, name it on its own.`);
      else yield path;
    } catch (error) {
      onSkip((error as Error).message);
    }
  }
}
