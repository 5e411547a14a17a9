/**
 * Joins the forms of each English word ("dream", "dreams", "dreamin") in a ring: each id leads to the next form, and a
 * word with no other form leads to itself.
 */
export async function ringsOfForms(words: readonly string[]): Promise<Int32Array> {
  const { default: stemmer } = await import('natural/lib/natural/stemmers/porter_stemmer.js');
  const rings = Int32Array.from(words.keys());
  const firstByStem = new Map<string, number>();
  for (const [id, word] of words.entries()) {
    const stem = stemmer.stem(word.replace(/'s$/, '').replace(/(?<=[aeiouy][^aeiou]+|[aeiou]y)in$/, 'ing'));
    const first = firstByStem.get(stem);
    if (first === undefined) firstByStem.set(stem, id);
    else [rings[first], rings[id]] = [id, rings[first]];
  }
  return rings;
}
