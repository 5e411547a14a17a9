import type { Run, Tag } from '../corpus/layout.js';
import { tagsBetween, writeRuns } from '../markup/write-runs.js';
import type { Dialect } from './dialects.js';

const escapeInline = (text: string): string => text.replace(/[\\`*_[\]<>~|$]|&(?=#?\w+;)|!$|:(?=\/\/)/g, '\\$&');

/** At the start of a line, these would open a heading, list or rule. */
const escapeStart = (written: string): string => written.replace(/^(\d{1,9}(?=[.)])|(?=[-+#=]))/, '$1\\');

const isEmphasis = ({ open }: Tag): boolean => /^[*_~]/.test(open);
const isWord = ({ text }: Run): boolean => /[\p{L}\p{N}]/u.test(text);
const byOrder = (tags: Iterable<Tag>): Tag[] => [...new Set(tags)].sort((a, b) => a.order - b.order);

/** A mark of emphasis counts only where it touches a word, so those that reach in from other lines need one. */
function holdEdges(runs: Run[], openBefore: readonly Tag[], openAfter: readonly Tag[]): void {
  const hold = (at: number, tags: readonly Tag[]): void => {
    const others = runs[at].tags.filter((tag) => !tags.some(({ kind }) => kind === tag.kind));
    runs[at] = { ...runs[at], tags: byOrder([...others, ...tags]) };
  };
  const [first, last] = [runs.findIndex(isWord), runs.findLastIndex(isWord)];
  for (let at = 0; at <= first && openBefore.length > 0; at++) hold(at, openBefore);
  for (let at = last; at >= 0 && at < runs.length && openAfter.length > 0; at++) hold(at, openAfter);
}

/** For the same reason, emphasis must not start or end in the space between two words. */
function withoutLooseEmphasis(runs: readonly Run[], openBefore: readonly Tag[], openAfter: readonly Tag[]): Run[] {
  const pieces = runs.flatMap((run) =>
    isWord(run) && run.tags.some(isEmphasis) && /^\s|\s$/.test(run.text)
      ? run.text
          .split(/(^\s+|(?<=\S)\s+$)/)
          .filter(Boolean)
          .map((text) => ({ text, tags: run.tags }))
      : run,
  );
  const isLoose = (run: Run): boolean => run.text !== '' && run.text.trim() === '';
  return pieces.map((run, at) => {
    if (!isLoose(run) || !run.tags.some(isEmphasis)) return run;
    let [left, right] = [at, at];
    while (left >= 0 && isLoose(pieces[left])) left--;
    while (right < pieces.length && isLoose(pieces[right])) right++;
    return { ...run, tags: tagsBetween(pieces[left]?.tags ?? openBefore, pieces[right]?.tags ?? openAfter) };
  });
}

export const markdown: Dialect = (given, { isLiteral, openAfter }, openBefore) => {
  if (isLiteral) return writeRuns(given, (text) => text.replace(/```|~~~/g, "'''"));
  const runs = [...given];
  if (openBefore.length + openAfter.length > 0) holdEdges(runs, openBefore, openAfter);
  const written = writeRuns(withoutLooseEmphasis(runs, openBefore, openAfter), escapeInline, openBefore, openAfter);
  return escapeStart(written);
};
