// A pair's link matrix as SVG, with its tree to the right and a box around each inversion.
import type { Biparse } from '../itg/best-biparse.js';
import type { GoldLinks } from './gold.js';
import { treeOfLinks } from './itg.js';
import { sourceOf, targetOf } from './links.js';

const CELL = 22;
const MARGIN = 12;
const LETTER_WIDTH = 7.5;
const TREE_STEP = 12;
const LEAST_WIDTH = 440;
const STYLE = `text{font:12px monospace;dominant-baseline:central}path,rect{fill:none}
.paper{fill:#fff}.grid{stroke:#ddd}.link{fill:#222}.sure{fill:#9d9}.possible{fill:#dfd}
.straight{stroke:#37b}.inverted{stroke:#d42;stroke-width:2}text.straight{fill:#37b;stroke:none}text.inverted{fill:#d42;stroke:none}`;

/** XML has no way at all to write control characters. */
const escapeText = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD').replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Letters of East Asian scripts are twice as wide. */
const widthOf = (words: readonly string[]): number =>
  MARGIN + LETTER_WIDTH * Math.max(0, ...words.map((word) => word.replace(/[\u2E80-\uD7FF]/g, '..').length));

const box = (kind: string, i: number, j: number, rows: number, columns: number, inset: number): string =>
  `<rect class="${kind}" x="${j * CELL + inset}" y="${i * CELL + inset}" width="${columns * CELL - 2 * inset}" height="${rows * CELL - 2 * inset}"/>`;

interface Drawn {
  readonly sources: number[];
  readonly targets: number[];
  /** Where its branch starts, if it has a source word. */
  readonly tip?: { x: number; y: number };
}

/** Draws into `shapes`. The tree grows to the right of `left`. */
function drawTree(tree: Biparse, left: number, shapes: string[]): Drawn {
  if (!('children' in tree)) {
    const [sources, targets] = [tree.source, tree.target].map((position) => (position < 0 ? [] : [position]));
    return { sources, targets, tip: tree.source < 0 ? undefined : { x: left, y: (tree.source + 0.5) * CELL } };
  }
  const [a, b] = tree.children.map((child) => drawTree(child, left, shapes));
  const [sources, targets] = [a.sources.concat(b.sources), a.targets.concat(b.targets)];
  if (!a.tip || !b.tip) return { sources, targets, tip: a.tip ?? b.tip };
  const kind = tree.inverted ? 'inverted' : 'straight';
  const x = Math.max(a.tip.x, b.tip.x) + TREE_STEP;
  shapes.push(`<path class="${kind}" d="M${a.tip.x} ${a.tip.y}H${x}V${b.tip.y}H${b.tip.x}"/>`);
  if (tree.inverted && targets.length > 0)
    shapes.push(box(kind, sources[0], Math.min(...targets), sources.length, targets.length, 0));
  return { sources, targets, tip: { x, y: (a.tip.y + b.tip.y) / 2 } };
}

/** A pair that is too long to biparse is drawn without a tree. */
export function plotLinks(
  source: readonly string[],
  target: readonly string[],
  links: Int32Array,
  gold?: GoldLinks,
): string {
  const [width, height] = [target.length * CELL, source.length * CELL];
  const cells = (kind: string, set: Iterable<number>, inset: number): string[] =>
    Array.from(set, (link) => box(kind, sourceOf(link), targetOf(link), 1, 1, inset));
  const rules = [
    ...Array.from({ length: source.length + 1 }, (_, i) => `M0 ${i * CELL}H${width}`),
    ...Array.from({ length: target.length + 1 }, (_, j) => `M${j * CELL} 0V${height}`),
  ];
  const shapes = [
    ...cells('possible', gold?.possible ?? [], 0),
    ...cells('sure', gold?.sure ?? [], 0),
    `<path class="grid" d="${rules.join('')}"/>`,
    ...cells('link', links, 5),
    ...source.map((word, i) => `<text x="-6" y="${(i + 0.5) * CELL}" text-anchor="end">${escapeText(word)}</text>`),
    ...target.map(
      (word, j) => `<text transform="rotate(-90)" x="6" y="${(j + 0.5) * CELL}">${escapeText(word)}</text>`,
    ),
  ];
  const tree = treeOfLinks(source.length, target.length, links);
  const right = (tree && drawTree(tree, width + 6, shapes).tip?.x) ?? width;
  const [left, top, below] = [widthOf(source), widthOf(target), height + CELL];
  shapes.push(
    `<text class="straight" x="${MARGIN - left}" y="${below}">straight</text>`,
    `<text class="inverted" x="${MARGIN - left + 75}" y="${below}">inverted</text>`,
  );
  if (gold) shapes.push(`<text x="${MARGIN - left + 150}" y="${below}">green: gold, paler if only possible</text>`);
  const size = `width="${Math.max(left + right + MARGIN, LEAST_WIDTH)}" height="${top + below + MARGIN}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>
<style>${STYLE}</style>
<rect class="paper" ${size}/>
<g transform="translate(${left} ${top})">
${shapes.join('\n')}
</g>
</svg>
`;
}
