// What the parsers of formatted text give. A corpus needs only the words; a document also needs their places and markup.
import { checkNesting } from './limits.js';

/** Inline markup with a start and an end. */
export interface Tag {
  readonly open: string;
  readonly close: string;
  /** A word can have only one tag of a kind: it cannot lie in two links. */
  readonly kind: string;
  /** Outer tags come first. */
  readonly order: number;
}

/** Text with the same tags throughout. If it has no text, it is isolated markup, such as an image. */
export interface Run {
  readonly text: string;
  /** As the file writes it. */
  readonly written?: string;
  readonly tags: readonly Tag[];
}

export interface MarkedLine {
  /** The stretch of the file that holds the runs and their tags. */
  readonly from: number;
  readonly to: number;
  readonly runs: readonly Run[];
  /** Tags can reach over several lines. These are open at `from`, and at `to`. */
  readonly openBefore: readonly Tag[];
  readonly openAfter: readonly Tag[];
  /** What to write at `to` to start one more line like this. */
  readonly lineBreak: string;
  /** It lies where the format has neither markup nor escapes. */
  readonly isLiteral?: boolean;
}

/** A line that ends a verse for certain. A blank line may be only double spacing. */
export const VERSE_END = '\f';

/** Lines in the order in which they are sung. */
export type Layout = readonly (MarkedLine | '' | typeof VERSE_END)[];

export function textOf(line: Layout[number]): string {
  if (typeof line === 'string') return line;
  return line.runs.length === 1 ? line.runs[0].text : line.runs.map((run) => run.text).join('');
}

interface TextOptions {
  readonly ownTags?: readonly Tag[];
  readonly isWritten?: boolean;
}

/** Gathers text and tags into lines. Each piece comes with its place in `source`. */
export class LineBuilder {
  private runs: Run[] = [];
  private open: readonly Tag[] = [];
  private openBefore: readonly Tag[] = [];
  /** For each open tag: the name that closes it, where it starts, and how many runs the line had by then. */
  private readonly starts: { name: string; from: number; runs: number }[] = [];
  private from = -1;
  private to = -1;

  constructor(
    private readonly source: string,
    private readonly fileName: string,
  ) {}

  /** `ownTags` hold for this text alone. Without `isWritten`, the file's spelling of it cannot be used again. */
  text(text: string, from: number, to: number, { ownTags, isWritten = true }: TextOptions = {}): void {
    if (from === to) return;
    this.reach(from, to);
    const tags = ownTags ? [...this.open, ...ownTags] : this.open;
    this.runs.push({ text, written: isWritten ? this.source.slice(from, to) : undefined, tags });
  }

  isolated(from: number, to: number): void {
    this.text('', from, to);
  }

  openTag(
    name: string,
    from: number,
    to: number,
    close: string,
    kind = name,
    open = this.source.slice(from, to),
  ): void {
    checkNesting(this.open.length, this.fileName);
    this.reach(from, to);
    this.starts.push({ name, from, runs: this.runs.length });
    this.open = [...this.open, { open, close, kind, order: from }];
  }

  /** Closes the tags inside it too. With none of that name open, it is kept as isolated markup. */
  closeTag(name: string, from: number, to: number): void {
    const depth = this.starts.findLastIndex((start) => start.name === name);
    if (depth < 0) return void this.isolated(from, to);
    if (from < to) this.reach(from, to);
    const [start] = this.starts.splice(depth);
    const closed = this.open[depth];
    this.open = this.open.slice(0, depth);
    const isEmpty = this.from >= 0 && start.from >= this.from && this.runs.slice(start.runs).every((run) => !run.text);
    if (!isEmpty) return;
    this.runs.length = start.runs;
    const written = this.source.slice(start.from, this.to) + (from < to ? '' : closed.close);
    this.runs.push({ text: '', written, tags: this.open });
  }

  /** Forgets tags that were never closed, where the format ends them by itself. */
  dropOpenTags(): void {
    this.starts.length = 0;
    this.open = [];
  }

  /** The line so far, unless it has nothing to see. */
  endLine(lineBreak: string): MarkedLine | undefined {
    const { from, to, runs, openBefore, open: openAfter } = this;
    [this.runs, this.from] = [[], -1];
    return runs.some((run) => run.text.trim()) ? { from, to, runs, openBefore, openAfter, lineBreak } : undefined;
  }

  private reach(from: number, to: number): void {
    if (this.from < 0) [this.from, this.openBefore] = [from, this.open];
    this.to = to;
  }
}

/** Calls `visit` with each line of a text, and the place where it starts. */
export function eachLine(text: string, visit: (line: string, from: number, number: number) => void): void {
  let from = 0;
  text.split('\n').forEach((line, at) => {
    visit(line, from, at + 1);
    from += line.length + 1;
  });
}
