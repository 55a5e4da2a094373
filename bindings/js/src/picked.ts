// Columns that are gathered from objects or from a longer array.

type Reals = Float32Array | Float64Array;

/** Numbers that are picked from objects or from a longer array, anew at each call. */
export abstract class Picked {
  abstract get length(): number;
  /** @internal */
  abstract get(index: number): unknown;
  /**
   * Copies `count` numbers from `first` on. Returns how many it has copied
   * before it met something else.
   * @internal
   */
  copy(to: Reals, at: number, first: number, count: number): number {
    for (let i = 0; i < count; i++) if (!store(to, at + i, this.get(first + i))) return i;
    return count;
  }
}

function store(to: Reals, at: number, value: unknown): boolean {
  if (typeof value !== "number") return false;
  to[at | 0] = value;
  return true;
}

type Objects = readonly Record<PropertyKey, unknown>[];

/** Stores the number of each object `i` at `i + shift`. Returns where it stopped. */
type Loop = (all: Objects, i: number, end: number, to: Reals, shift: number) => number;

function isThere(object: unknown): boolean {
  return object !== undefined && object !== null;
}

// An engine reads `object.x` as a bare double, but `object[key]` and `object?.x` through code that
// allocates the number. So each common key has a loop of its own.
const loopsByKey: Record<string, Loop> = {
  x(all, i, end, to, shift) {
    while (i < end && store(to, i + shift, all[i].x)) i++;
    return i;
  },
  y(all, i, end, to, shift) {
    while (i < end && store(to, i + shift, all[i].y)) i++;
    return i;
  },
  width(all, i, end, to, shift) {
    while (i < end && store(to, i + shift, all[i].width)) i++;
    return i;
  },
  height(all, i, end, to, shift) {
    while (i < end && store(to, i + shift, all[i].height)) i++;
    return i;
  },
  radius(all, i, end, to, shift) {
    while (i < end && store(to, i + shift, all[i].radius)) i++;
    return i;
  },
  w(all, i, end, to, shift) {
    while (i < end && store(to, i + shift, all[i].w)) i++;
    return i;
  },
  h(all, i, end, to, shift) {
    while (i < end && store(to, i + shift, all[i].h)) i++;
    return i;
  },
  r(all, i, end, to, shift) {
    while (i < end && store(to, i + shift, all[i].r)) i++;
    return i;
  },
  angle(all, i, end, to, shift) {
    while (i < end && store(to, i + shift, all[i].angle)) i++;
    return i;
  },
};
const loops = new Map<PropertyKey, Loop>(Object.entries(loopsByKey));

/** @internal */
export class ByKey extends Picked {
  readonly #objects: Objects;
  readonly #key: PropertyKey;

  constructor(objects: readonly unknown[], key: PropertyKey) {
    super();
    this.#objects = objects as Record<PropertyKey, unknown>[];
    this.#key = key;
  }

  get length(): number {
    return this.#objects.length;
  }

  get(index: number): unknown {
    return isThere(this.#objects[index]) ? this.#objects[index][this.#key] : undefined;
  }

  override copy(to: Reals, at: number, first: number, count: number): number {
    const loop = loops.get(this.#key);
    if (loop === undefined) return super.copy(to, at, first, count);
    try {
      return loop(this.#objects, first, first + count, to, at - first) - first;
    } catch (error) {
      // A missing object throws, since a test for one would add half to the time of the loops.
      const missing = this.#objects.slice(first, first + count).findIndex((one) => !isThere(one));
      if (missing < 0) throw error;
      return missing;
    }
  }
}

/** @internal */
export class ByFunction<T> extends Picked {
  readonly #objects: readonly T[];
  readonly #pick: (object: T, index: number) => number;

  constructor(objects: readonly T[], pick: (object: T, index: number) => number) {
    super();
    this.#objects = objects;
    this.#pick = pick;
  }

  get length(): number {
    return this.#objects.length;
  }

  get(index: number): unknown {
    return this.#pick.call(undefined, this.#objects[index], index);
  }
}

/** @internal */
export class ByStride extends Picked {
  readonly #array: ArrayLike<number>;
  readonly #stride: number;
  readonly #offset: number;

  constructor(array: ArrayLike<number>, stride: number, offset: number) {
    super();
    this.#array = array;
    this.#stride = stride;
    this.#offset = offset;
  }

  get length(): number {
    return Math.max(0, Math.ceil((this.#array.length - this.#offset) / this.#stride));
  }

  get(index: number): unknown {
    return this.#array[this.#offset + index * this.#stride];
  }
}
