const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

/** The word that ends a numeral said in English: "five" for "45". Any other word is given back. */
export function lastSpokenWord(word: string): string {
  if (!/^\d+$/.test(word)) return word;
  const lastTwo = Number(word.slice(-2));
  // "1,000" ends in the word "000".
  if (lastTwo === 0 && word.length > 2)
    return word.endsWith('000000') ? 'million' : word.endsWith('000') ? 'thousand' : 'hundred';
  return SMALL[lastTwo] ?? (lastTwo % 10 === 0 ? TENS[lastTwo / 10 - 2] : SMALL[lastTwo % 10]);
}
