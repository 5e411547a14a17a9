import { type Arena, loadKernel } from './simd.js';
import { wasm } from './vector.wasm.js';

/** The functions of vector.as.ts. Arrays are given by their addresses. */
export interface VectorKernel {
  multiply(
    c: number,
    a: number,
    b: number,
    rows: number,
    inner: number,
    columns: number,
    rowStep: number,
    innerStep: number,
  ): void;
  copy(to: number, from: number, size: number): void;
  clear(to: number, size: number): void;
  dot(a: number, b: number, size: number): number;
  addScaled(to: number, from: number, factor: number, size: number): void;
  transpose(to: number, from: number, rows: number, columns: number): void;
}

/** The least width that the kernels take for rows of `size` elements. */
export const paddedWidth = (size: number): number => Math.ceil(size / 8) * 8;

export const vectorKernel = (arena: Arena): VectorKernel => loadKernel(wasm, arena.memory);
