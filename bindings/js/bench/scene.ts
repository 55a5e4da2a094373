// The scene "uniform" of docs/performance.md, as circles. The playground's race uses it too.

/** Numbers in [0, 1) that depend on the seed alone. */
export function randomNumbers(seed: number): () => number {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

export interface Circles {
  x: Float32Array;
  y: Float32Array;
  radius: Float32Array;
}

export const largestRadius = 0.75;

export class Scene implements Circles {
  readonly side: number;
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly radius: Float32Array;
  readonly #deltaX: Float32Array;
  readonly #deltaY: Float32Array;

  constructor(count: number) {
    const random = randomNumbers(count);
    const uniform = (low: number, high: number): Float32Array =>
      Float32Array.from({ length: count }, () => low + random() * (high - low));
    this.side = Math.sqrt(2 * count);
    this.x = uniform(0, this.side);
    this.y = uniform(0, this.side);
    this.radius = uniform(0.25, largestRadius);
    this.#deltaX = uniform(-0.1, 0.1);
    this.#deltaY = uniform(-0.1, 0.1);
  }

  /** Moves each circle by a frame, and turns it back at the edges. */
  step(): void {
    for (const [at, delta] of [
      [this.x, this.#deltaX],
      [this.y, this.#deltaY],
    ]) {
      for (let i = 0; i < at.length; i++) {
        if (at[i] + delta[i] < 0 || at[i] + delta[i] > this.side) delta[i] = -delta[i];
        at[i] += delta[i];
      }
    }
  }
}

/** A list of pairs that keeps its memory from frame to frame. */
export class PairList {
  values = new Uint32Array(1024);
  length = 0;

  makeRoom(pairs: number): void {
    if (this.length + 2 * pairs <= this.values.length) return;
    const larger = new Uint32Array(2 * (this.length + 2 * pairs));
    larger.set(this.values);
    this.values = larger;
  }

  add(a: number, b: number): void {
    this.makeRoom(1);
    this.values[this.length++] = a;
    this.values[this.length++] = b;
  }

  /** Gives the pairs, and starts a new list. */
  take(): Uint32Array {
    const pairs = this.values.subarray(0, this.length);
    this.length = 0;
    return pairs;
  }
}

/** How far two circles overlap. JavaScript reckons in doubles, where graze reckons in floats. */
function depth({ x, y, radius }: Circles, a: number, b: number): number {
  return radius[a] + radius[b] - Math.hypot(x[a] - x[b], y[a] - y[b]);
}

/** Whether two lists have the same pairs in any order, but for circles that touch within rounding. */
export function samePairs(circles: Circles, first: Uint32Array, second: Uint32Array): boolean {
  const count = circles.x.length;
  const balance = new Map<number, number>();
  for (const [pairs, sign] of [
    [first, 1],
    [second, -1],
  ] as const) {
    for (let i = 0; i < pairs.length; i += 2) {
      const key = Math.min(pairs[i], pairs[i + 1]) * count + Math.max(pairs[i], pairs[i + 1]);
      balance.set(key, (balance.get(key) ?? 0) + sign);
    }
  }
  return [...balance].every(
    ([key, surplus]) =>
      surplus === 0 || Math.abs(depth(circles, Math.floor(key / count), key % count)) < 1e-6,
  );
}
