import type { ArrayKind, TypedArray } from './arrays.js';

const PAGE_BYTES = 65536;
const MOST_PAGES = 65536;
const ALIGNMENT = 64;

/**
 * The memory of WebAssembly kernels. It never grows, so its arrays stay valid, and pages cost nothing until they are
 * touched. A kernel takes an array's `byteOffset` as its address.
 */
export class Arena {
  readonly memory: WebAssembly.Memory;
  // The first page is left to the kernel's own constants.
  private used = PAGE_BYTES;

  /** `shared` suits kernels whose source starts with "// shared memory". */
  constructor(bytes: number, shared = false) {
    const initial = Math.ceil(bytes / PAGE_BYTES) + 2;
    this.memory = new WebAssembly.Memory({ initial, maximum: shared ? MOST_PAGES : initial, shared });
  }

  allocate<Values extends TypedArray>(Kind: ArrayKind<Values>, length: number): Values {
    const values = new Kind(this.memory.buffer, this.used, length);
    this.used += Math.ceil(values.byteLength / ALIGNMENT) * ALIGNMENT;
    return values;
  }

  copy<Values extends TypedArray>(values: Values): Values {
    const copy = this.allocate(values.constructor as ArrayKind<Values>, values.length);
    copy.set(values);
    return copy;
  }
}

/** Starts a kernel, given the `wasm` export of its generated module. */
export function loadKernel<Exports>(wasm: string, memory: WebAssembly.Memory): Exports {
  const bytes = Uint8Array.from(atob(wasm), (character) => character.charCodeAt(0));
  return new WebAssembly.Instance(new WebAssembly.Module(bytes), { env: { memory } }).exports as Exports;
}
