// Draws a response as a ladder: the challenge down the left, the response down the right, and the tree beside them.
import type { Response } from '../../grammar/response.js';
import type { Child } from './dom.js';

const WIDTH = 320;
const ROW = 25;
/** The columns: the tree's trunk at its root and at its last fork, its leaves, and the two ends of a link. */
const [ROOT, LAST_FORK, LEAF, LINK_START, LINK_END] = [5, 40, 54, 152, 212];
const GAP = 7;
/** Longer words are squeezed. */
const MOST_LETTERS = 11;

function shape(tag: string, attributes: Record<string, string | number>, ...children: Child[]): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

function word(text: string, side: 'challenge' | 'response', y: number): SVGElement {
  const x = side === 'challenge' ? LINK_START - GAP : LINK_END + GAP;
  const label = shape('text', { x, y, class: text ? side : `${side} empty` }, text || 'ε');
  if (text.length > MOST_LETTERS) {
    label.setAttribute('textLength', String(LINK_START - LEAF - 2 * GAP));
    label.setAttribute('lengthAdjust', 'spacingAndGlyphs');
  }
  return label;
}

export function drawDerivation({ derivation, links, text }: Response): SVGElement {
  const shapes: SVGElement[] = [];
  /** The height of each word, and whether its rule was learned. */
  const places = { challenge: [] as number[], response: [] as number[] };
  const learned: boolean[] = [];
  const middles: number[] = [];
  let top = 0;
  for (const step of derivation) {
    const height = ROW * Math.max(step.challenge.split(' ').length, step.response.split(' ').length);
    for (const side of ['challenge', 'response'] as const) {
      for (const [at, each] of step[side].split(' ').entries()) {
        const y = top + (height * (at + 0.5)) / step[side].split(' ').length;
        shapes.push(word(each, side, y));
        if (each) places[side].push(y);
        if (each && side === 'response') learned.push(step.isLearned);
      }
    }
    shapes.unshift(shape('rect', { x: LEAF, y: top + 1.5, width: WIDTH - LEAF, height: height - 3, rx: 5 }));
    middles.push(top + height / 2);
    top += height;
  }

  // Each fork joins one rule to all that follow it.
  const trunkAt = (y: number): number => ROOT + ((LAST_FORK - ROOT) * y) / top;
  for (const [at, y] of middles.entries()) {
    const next = middles[at + 1];
    shapes.push(
      shape('path', { class: 'branch', d: `M${LEAF} ${y}H${trunkAt(y)}${next ? `L${trunkAt(next)} ${next}` : ''}` }),
    );
    if (next) shapes.push(shape('circle', { cx: trunkAt(y), cy: y, r: 3 }));
  }
  const bend = (LINK_START + LINK_END) / 2;
  for (const [from, to] of links) {
    const [start, end] = [places.challenge[from], places.response[to]];
    const d = `M${LINK_START} ${start}C${bend} ${start} ${bend} ${end} ${LINK_END} ${end}`;
    shapes.push(shape('path', { class: learned[to] ? 'link learned' : 'link', d }));
  }
  const rules = derivation.map((step) => `${step.challenge || 'nothing'} to ${step.response || 'nothing'}`);
  const description = `The rules of "${text}": ${rules.join(', ')}`;
  return shape('svg', { viewBox: `0 0 ${WIDTH} ${top}`, role: 'img', 'aria-label': description }, ...shapes);
}
