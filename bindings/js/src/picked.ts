// Columns that are gathered from objects or from a longer array.

type Reals = Float32Array | Float64Array;

/** Numbers that are picked from objects or from a longer array, anew at each call. */
export abstract class Picked {
  abstract get length(): number;
  /** @internal */
  abstract get(index: number): unknown;
  /**
   * Copies `count` numbers from `first` on, in a loop of its own. Returns how many it has copied
   * before it met something else.
   * @internal
   */
  abstract copy(to: Reals, at: number, first: number, count: number): number;
}

function store(to: Reals, at: number, value: unknown): boolean {
  if (typeof value !== "number") return false;
  to[at] = value;
  return true;
}

const commonKeys: unknown[] = ["x", "y", "width", "height", "radius", "w", "h", "r", "angle"];

/**
 * Stores the property `commonKeys[code]`, or else `key`. An engine reads `object.x` as a bare
 * double, but `object[key]` through a lookup that allocates the number.
 */
function storeProperty(
  to: Reals,
  at: number,
  object: Record<PropertyKey, unknown>,
  code: number,
  key: PropertyKey,
): boolean {
  switch (code) {
    case 0:
      return store(to, at, object.x);
    case 1:
      return store(to, at, object.y);
    case 2:
      return store(to, at, object.width);
    case 3:
      return store(to, at, object.height);
    case 4:
      return store(to, at, object.radius);
    case 5:
      return store(to, at, object.w);
    case 6:
      return store(to, at, object.h);
    case 7:
      return store(to, at, object.r);
    case 8:
      return store(to, at, object.angle);
    default:
      return store(to, at, object[key]);
  }
}

/** @internal */
export class ByKey extends Picked {
  readonly #objects: readonly (Record<PropertyKey, unknown> | null | undefined)[];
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
    return this.#objects[index]?.[this.#key];
  }

  copy(to: Reals, at: number, first: number, count: number): number {
    const objects = this.#objects;
    const key = this.#key;
    const code = commonKeys.indexOf(key);
    for (let i = 0; i < count; i++) {
      const object = objects[first + i];
      if (object === undefined || object === null) return i;
      if (!storeProperty(to, at + i, object, code, key)) return i;
    }
    return count;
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

  copy(to: Reals, at: number, first: number, count: number): number {
    for (let i = 0; i < count; i++) if (!store(to, at + i, this.get(first + i))) return i;
    return count;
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

  copy(to: Reals, at: number, first: number, count: number): number {
    for (let i = 0; i < count; i++) if (!store(to, at + i, this.get(first + i))) return i;
    return count;
  }
}
