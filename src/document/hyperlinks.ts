// Bold that follows no word link is only lost emphasis, but a lost hyperlink takes its address with it.
import type { Tag } from '../corpus/layout.js';
import { type Link, type Span, wordRange } from '../markup/span.js';

export const isHyperlink = ({ kind }: Tag): boolean => kind === 'a' || kind === 'w:hyperlink';

/**
 * Gives each hyperlink that reached no word of the response a word at about its old place, if possible one without
 * word links. `wordTags` holds the tags of each word, and is changed. Returns those for which no word was left.
 */
export function keepHyperlinks(
  wordTags: (readonly Tag[])[],
  spans: readonly (Span & { readonly tag: Tag })[],
  links: readonly Link[],
  sourceLength: number,
): Tag[] {
  const homeless = new Set<Tag>();
  for (const { from, to, tag } of spans) {
    if (!isHyperlink(tag) || wordTags.some((tags) => tags.includes(tag))) continue;
    const place = ((from + to) / 2 / sourceLength) * wordTags.length - 0.5;
    const cost = (word: number): number =>
      Math.abs(word - place) + (links.some(([, target]) => target === word) ? wordTags.length : 0);
    const isOnlyHome = (word: number): boolean =>
      wordTags[word].some((own) => isHyperlink(own) && wordTags.filter((tags) => tags.includes(own)).length === 1);
    const [word] = wordRange(0, wordTags.length)
      .filter((each) => !isOnlyHome(each))
      .sort((a, b) => cost(a) - cost(b));
    if (word === undefined) homeless.add(tag);
    else wordTags[word] = [...wordTags[word].filter((own) => !isHyperlink(own)), tag].sort((a, b) => a.order - b.order);
  }
  return [...homeless];
}
