export type TypedArray = Uint8Array | Int8Array | Uint16Array | Int16Array | Int32Array | Float32Array | Float64Array;

export interface ArrayKind<Values extends TypedArray> {
  new (buffer: ArrayBufferLike, byteOffset?: number, length?: number): Values;
  readonly BYTES_PER_ELEMENT: number;
}

/** A zeroed array that reaches worker threads without a copy. */
export const sharedArray = <Values extends TypedArray>(Kind: ArrayKind<Values>, length: number): Values =>
  new Kind(new SharedArrayBuffer(length * Kind.BYTES_PER_ELEMENT));

export function sharedCopy<Values extends TypedArray>(values: Values): Values {
  const copy = sharedArray(values.constructor as ArrayKind<Values>, values.length);
  copy.set(values);
  return copy;
}

/** A growing list of 32-bit integers, kept off the JavaScript heap. */
export class IntList {
  values: Int32Array = new Int32Array(256);
  length = 0;

  push(value: number): void {
    if (this.length === this.values.length) this.reserve(1);
    this.values[this.length++] = value;
  }

  /** Makes room in `values` for `count` more. */
  reserve(count: number): void {
    if (this.length + count <= this.values.length) return;
    const larger = new Int32Array(Math.max(2 * this.values.length, this.length + count));
    larger.set(this.values);
    this.values = larger;
  }

  view(): Int32Array {
    return this.values.subarray(0, this.length);
  }
}

/** Where `value` stands in the ascending stretch of `values` from `from` up to `to`, or -1. */
export function findSorted(values: Int32Array, from: number, to: number, value: number): number {
  let low = from;
  let high = to;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (values[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low < to && values[low] === value ? low : -1;
}
