/** Folds the characters of one line, from a corpus or a challenge, into the form that models expect. */
export const cleanLine = (line: string): string =>
  line.normalize('NFC').replace(/[’‘`]/g, "'").replace(/\s+/g, ' ').trim();
