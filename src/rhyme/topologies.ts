/** How many lines back a line can find its rhyme. */
export const REACH = 4;

/** A hidden Markov model that takes one arc a line. Every verse starts in state 0. */
export interface Topology {
  readonly from: Uint8Array;
  readonly to: Uint8Array;
  /** Bit `d - 1` is set if the arc's line rhymes with the line `d` before it. */
  readonly masks: Uint8Array;
  /** The probability of each arc, and after them, for each state, that the verse ends there. */
  readonly chances: Float64Array;
}

interface Arc {
  readonly from: string;
  readonly to: string;
  readonly mask: number;
  readonly weight: number;
}

const END_WEIGHT = 0.1;

export const stateCount = ({ chances, from }: Topology): number => chances.length - from.length;

/** The same model, with chances in proportion to `weights` among the ways out of each state. */
export function reweighted(topology: Topology, weights: Float64Array): Topology {
  const { from } = topology;
  const stateOf = (way: number): number => (way < from.length ? from[way] : way - from.length);
  const totals = new Float64Array(stateCount(topology));
  weights.forEach((weight, way) => {
    totals[stateOf(way)] += weight;
  });
  return { ...topology, chances: weights.map((weight, way) => weight / totals[stateOf(way)]) };
}

function topologyOf(arcs: readonly Arc[], mayEnd: (state: string) => boolean): Topology {
  const states = [...new Set(['', ...arcs.map(({ to }) => to)])];
  const chances = Float64Array.from([
    ...arcs.map(({ weight }) => weight),
    ...states.map((state) => (mayEnd(state) ? END_WEIGHT : 0)),
  ]);
  const from = Uint8Array.from(arcs, (arc) => states.indexOf(arc.from));
  const to = Uint8Array.from(arcs, (arc) => states.indexOf(arc.to));
  return reweighted({ from, to, masks: Uint8Array.from(arcs, ({ mask }) => mask), chances }, chances);
}

/** The lines that the last line of a scheme rhymes with. */
function maskOf(scheme: string): number {
  let mask = 0;
  for (let back = 1; back < scheme.length; back++) if (scheme.at(-1 - back) === scheme.at(-1)) mask |= 1 << (back - 1);
  return mask;
}

export const STANZAS = ['A', 'AA', 'ABA', 'AAA', 'ABAB', 'AABA', 'ABAA', 'BAAA', 'AAAA'];

/** The paper's nine stanza schemes (section 3.1), fully connected, with a state for each of their lines. */
export function stanzaTopology(): Topology {
  const borders = ['', ...STANZAS.map((stanza) => `${stanza} ${stanza.length}`)];
  const arcs = STANZAS.flatMap((stanza) => [
    ...borders.map((from) => ({ from, to: `${stanza} 1`, mask: 0, weight: 1 / STANZAS.length })),
    ...Array.from(stanza.slice(1), (_, at) => ({
      from: `${stanza} ${at + 1}`,
      to: `${stanza} ${at + 2}`,
      mask: maskOf(stanza.slice(0, at + 2)),
      weight: 1,
    })),
  ]);
  return topologyOf(arcs, (state) => borders.includes(state));
}

const LETTERS = 'ABCDEFGH';

/** Renames the letters in order of appearance: BCB becomes ABA. */
function canonical(scheme: string): string {
  const seen = [...new Set(scheme)];
  return Array.from(scheme, (letter) => LETTERS[seen.indexOf(letter)]).join('');
}

/** Before any learning: a line most likely answers a near line that still lacks its rhyme. */
function firstWeight(mask: number): number {
  if (mask === 0) return 0.5;
  const distance = Math.log2(mask & -mask);
  const isUnanswered = (mask & (mask - 1)) === 0;
  return [0.4, 0.25, 0.1, 0.03][distance] * (isUnanswered ? 1 : 0.4);
}

/** The state is the scheme of the last lines. Each new line joins one of its groups or starts another. */
export function windowTopology(): Topology {
  const arcs: Arc[] = [];
  const states = new Set(['']);
  for (const from of states) {
    for (const letter of LETTERS.slice(0, new Set(from).size + 1)) {
      const [to, mask] = [canonical((from + letter).slice(-REACH)), maskOf(from + letter)];
      states.add(to);
      arcs.push({ from, to, mask, weight: firstWeight(mask) });
    }
  }
  return topologyOf(arcs, () => true);
}
