/** Cleaned lines. */
export type Verse = readonly string[];

export interface Song {
  /** The file, and the row or record where it holds several songs. */
  readonly source: string;
  readonly artist?: string;
  readonly title?: string;
  readonly verses: readonly Verse[];
}

export function* versesOf(songs: Iterable<Song>): Generator<Verse> {
  for (const song of songs) yield* song.verses;
}
