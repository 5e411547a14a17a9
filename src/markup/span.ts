/** A pair of tags around the words from `from` up to `to`. With no words, it is an isolated tag before word `from`. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** Only spaces and tabs part words, as in aligners, so that positions agree with theirs. */
export const WORD = /[^ \t]+/g;

/** Words are counted from 0. */
export type Link = readonly [source: number, target: number];

/** The links between a source sentence and its target. */
export interface Transfer {
  readonly sourceLength: number;
  readonly targetLength: number;
  /** For each source word, the target words that it is linked to, in order. */
  readonly targets: readonly (readonly number[])[];
}

/** Where one span lands: the target words that it covers, or the word before which it stands, empty. */
export type Landing = readonly number[] | number;

export const wordRange = (from: number, to: number): number[] =>
  Array.from({ length: to - from }, (_, at) => from + at);
