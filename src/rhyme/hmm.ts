// Forward-backward and Viterbi over the lines of one verse. `ratios[line * REACH + d - 1]` says how much likelier the
// line's ending is if it rhymes with the line `d` before it than if it came by chance.
import { REACH, stateCount, type Topology } from './topologies.js';

export const NO_RHYME = -1;
const MASKS = 1 << REACH;

const SHARES = Float64Array.from({ length: MASKS }, (_, mask) => 1 / mask.toString(2).replaceAll('0', '').length);

/** For each mask: a line that joins a group rhymes with one of its lines, each as likely as another. */
function writeEmissions(ratios: Float32Array, line: number, emissions: Float64Array): void {
  emissions[0] = 0;
  for (let back = 0; back < REACH; back++) {
    const ratio = ratios[line * REACH + back];
    for (let nearer = 0; nearer < 1 << back; nearer++) emissions[(1 << back) + nearer] = emissions[nearer] + ratio;
  }
  for (let mask = 1; mask < MASKS; mask++) emissions[mask] *= SHARES[mask];
  emissions[0] = 1;
}

/**
 * Writes the probability of each rhyme to `links`, which is laid out as `ratios` is, and adds the expected use of each
 * of the topology's chances to `uses`. Gives the log-likelihood against chance.
 */
export function forwardBackward(
  topology: Topology,
  ratios: Float32Array,
  links: Float32Array,
  uses: Float64Array,
): number {
  const { from, to, masks, chances } = topology;
  const [lines, states, arcs] = [ratios.length / REACH, stateCount(topology), from.length];
  const emissions = new Float64Array(MASKS);
  const forward = new Float64Array((lines + 1) * states);
  const scales = new Float64Array(lines);
  forward[0] = 1;
  for (let line = 0; line < lines; line++) {
    writeEmissions(ratios, line, emissions);
    const here = line * states;
    const next = here + states;
    for (let arc = 0; arc < arcs; arc++) {
      const mass = forward[here + from[arc]] * chances[arc] * emissions[masks[arc]];
      forward[next + to[arc]] += mass;
      scales[line] += mass;
    }
    for (let state = 0; state < states; state++) forward[next + state] /= scales[line];
  }

  let later = chances.slice(arcs);
  let earlier = new Float64Array(states);
  const ending = later.reduce((sum, chance, state) => sum + chance * forward[lines * states + state], 0);
  for (let state = 0; state < states; state++) {
    later[state] /= ending;
    uses[arcs + state] += later[state] * forward[lines * states + state];
  }
  const byMask = new Float64Array(MASKS);
  for (let line = lines - 1; line >= 0; line--) {
    writeEmissions(ratios, line, emissions);
    earlier.fill(0);
    byMask.fill(0);
    const scale = 1 / scales[line];
    for (let arc = 0; arc < arcs; arc++) {
      const onward = chances[arc] * emissions[masks[arc]] * later[to[arc]] * scale;
      const posterior = forward[line * states + from[arc]] * onward;
      earlier[from[arc]] += onward;
      uses[arc] += posterior;
      byMask[masks[arc]] += posterior;
    }
    for (let back = 0; back < REACH; back++) {
      let link = 0;
      for (let mask = 1; mask < MASKS; mask++) if (mask & (1 << back)) link += byMask[mask];
      links[line * REACH + back] = link;
    }
    [later, earlier] = [earlier, later];
  }
  return scales.reduce((sum, scale) => sum + Math.log(scale), Math.log(ending));
}

/** The mask of each line on the likeliest path. */
export function viterbi(topology: Topology, ratios: Float32Array): Uint8Array {
  const { from, to, masks, chances } = topology;
  const [lines, states, arcs] = [ratios.length / REACH, stateCount(topology), from.length];
  const emissions = new Float64Array(MASKS);
  const bestArcs = new Uint8Array(lines * states);
  const [best, next] = [new Float64Array(states), new Float64Array(states)];
  best[0] = 1;
  for (let line = 0; line < lines; line++) {
    writeEmissions(ratios, line, emissions);
    next.fill(0);
    let top = 0;
    for (let arc = 0; arc < arcs; arc++) {
      const mass = best[from[arc]] * chances[arc] * emissions[masks[arc]];
      if (mass <= next[to[arc]]) continue;
      next[to[arc]] = mass;
      bestArcs[line * states + to[arc]] = arc;
      if (mass > top) top = mass;
    }
    for (let state = 0; state < states; state++) best[state] = next[state] / top;
  }
  const endings = best.map((mass, state) => mass * chances[arcs + state]);
  const path = new Uint8Array(lines);
  for (let line = lines - 1, state = endings.indexOf(Math.max(...endings)); line >= 0; line--) {
    const arc = bestArcs[line * states + state];
    path[line] = masks[arc];
    state = from[arc];
  }
  return path;
}

/** For each line, a number from 0 that it shares with its rhymes, or NO_RHYME. */
export function labelsOf(path: Uint8Array): Int32Array {
  const firsts = new Int32Array(path.length);
  const labels = new Int32Array(path.length).fill(NO_RHYME);
  path.forEach((mask, line) => {
    firsts[line] = mask === 0 ? line : firsts[line - 32 + Math.clz32(mask)];
    if (mask !== 0) labels[firsts[line]] = 0;
  });
  let count = 0;
  firsts.forEach((first, line) => {
    if (first !== line) labels[line] = labels[first];
    else if (labels[line] !== NO_RHYME) labels[line] = count++;
  });
  return labels;
}
