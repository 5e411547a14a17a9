/** Stirs `value` into `hash`. Grammar files store tables laid out by it, so it must never change. */
export function mixHash(hash: number, value: number): number {
  const mixed = Math.imul(Math.imul(hash, 0x2c1b3c6d) ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

export function hashRange(values: ArrayLike<number>, from: number, to: number): number {
  let hash = 1;
  for (let at = from; at < to; at++) hash = mixHash(hash, values[at]);
  return hash;
}

export function hashText(text: string): number {
  let hash = 1;
  for (let at = 0; at < text.length; at++) hash = mixHash(hash, text.charCodeAt(at));
  return hash;
}
