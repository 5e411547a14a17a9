export const MOST_JSON_BYTES = 200_000;
export const MOST_SHEET_BYTES = 2_000_000;
export const MOST_UPLOAD_BYTES = 100_000_000;
/** Requests that may wait for one grammar's threads. */
export const MOST_WAITING = 256;
/** Induced grammars that are kept. The oldest gives way to a new one. */
export const MOST_INDUCED = 4;
/** A grammar's file moves in pieces of this size. */
export const PIECE_BYTES = 2 ** 20;
