// Vector arithmetic that kernels share. Matrices are float32 in row order. Sizes count elements, and every width is a
// multiple of 8.

/** c += a × b, for a multiple of 4 rows. The two steps through `a` let it be read transposed. */
export function multiply(
  c: usize,
  a: usize,
  b: usize,
  rows: usize,
  inner: usize,
  columns: usize,
  rowStep: usize,
  innerStep: usize,
): void {
  const width = columns << 2;
  const down = rowStep << 2;
  const across = innerStep << 2;
  for (let row: usize = 0; row < rows; row += 4) {
    for (let column: usize = 0; column < width; column += 32) {
      const c0 = c + row * width + column;
      const c1 = c0 + width;
      const c2 = c1 + width;
      const c3 = c2 + width;
      let left0 = v128.load(c0);
      let right0 = v128.load(c0, 16);
      let left1 = v128.load(c1);
      let right1 = v128.load(c1, 16);
      let left2 = v128.load(c2);
      let right2 = v128.load(c2, 16);
      let left3 = v128.load(c3);
      let right3 = v128.load(c3, 16);
      let from = a + row * down;
      const end = b + column + inner * width;
      for (let at = b + column; at < end; at += width) {
        const left = v128.load(at);
        const right = v128.load(at, 16);
        let factor = v128.load32_splat(from);
        left0 = f32x4.add(left0, f32x4.mul(factor, left));
        right0 = f32x4.add(right0, f32x4.mul(factor, right));
        factor = v128.load32_splat(from + down);
        left1 = f32x4.add(left1, f32x4.mul(factor, left));
        right1 = f32x4.add(right1, f32x4.mul(factor, right));
        factor = v128.load32_splat(from + 2 * down);
        left2 = f32x4.add(left2, f32x4.mul(factor, left));
        right2 = f32x4.add(right2, f32x4.mul(factor, right));
        factor = v128.load32_splat(from + 3 * down);
        left3 = f32x4.add(left3, f32x4.mul(factor, left));
        right3 = f32x4.add(right3, f32x4.mul(factor, right));
        from += across;
      }
      v128.store(c0, left0);
      v128.store(c0, right0, 16);
      v128.store(c1, left1);
      v128.store(c1, right1, 16);
      v128.store(c2, left2);
      v128.store(c2, right2, 16);
      v128.store(c3, left3);
      v128.store(c3, right3, 16);
    }
  }
}

export function copy(to: usize, from: usize, size: usize): void {
  for (let at: usize = 0; at < size << 2; at += 16) v128.store(to + at, v128.load(from + at));
}

export function clear(to: usize, size: usize): void {
  for (let at: usize = 0; at < size << 2; at += 16) v128.store(to + at, f32x4.splat(0));
}

export function dot(a: usize, b: usize, size: usize): f32 {
  let even = f32x4.splat(0);
  let odd = even;
  for (let at: usize = 0; at < size << 2; at += 32) {
    even = f32x4.add(even, f32x4.mul(v128.load(a + at), v128.load(b + at)));
    odd = f32x4.add(odd, f32x4.mul(v128.load(a + at, 16), v128.load(b + at, 16)));
  }
  const sum = f32x4.add(even, odd);
  return (
    f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1) + f32x4.extract_lane(sum, 2) + f32x4.extract_lane(sum, 3)
  );
}

export function addScaled(to: usize, from: usize, factor: f32, size: usize): void {
  const factors = f32x4.splat(factor);
  for (let at: usize = 0; at < size << 2; at += 16) {
    v128.store(to + at, f32x4.add(v128.load(to + at), f32x4.mul(factors, v128.load(from + at))));
  }
}

export function transpose(to: usize, from: usize, rows: usize, columns: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    for (let column: usize = 0; column < columns; column++) {
      store<f32>(to + ((column * rows + row) << 2), load<f32>(from + ((row * columns + column) << 2)));
    }
  }
}
