import { isArray, isObject, whole, word, wrongType } from "./checks.js";
import {
  arrayType,
  checkColumn,
  column,
  type Column,
  putColumn,
  putDoubles,
  valueAt,
} from "./columns.js";
import { doubles, putWord, reserveDoubles } from "./engine.js";
import type { Handle } from "./handle.js";

/**
 * As `Kind` in common/body.hpp.
 * @internal
 */
export interface Kind {
  number: number;
  /** Of the functions that make one such shape, and many. */
  names: readonly [string, string];
  /** How many columns, after any `which`, say where a shape is and how far it reaches. */
  placeSize: number;
  columns: readonly string[];
}

/**
 * Shapes of one kind. They keep the game's arrays, not the values, and every call reads them anew:
 * make them once, or each frame. All arrays must have one length; with none, there is one shape.
 */
export class Shapes {
  readonly #kind: Kind;
  /** One more than the kind has gives the layers. */
  readonly #columns: readonly Column[];
  readonly #table: readonly Handle[] | undefined;
  readonly #first: number;
  readonly #end: number | undefined;
  /** Whether it is one shape of plain numbers, which no later change can reach. */
  readonly #isFixed: boolean;

  /** @internal */
  constructor(
    kind: Kind,
    columns: readonly Column[],
    table?: readonly Handle[],
    first = 0,
    end?: number,
  ) {
    this.#kind = kind;
    this.#columns = columns;
    this.#table = table;
    this.#first = first;
    this.#end = end;
    this.#isFixed = end === undefined && areNumbers(columns);
    if (this.#isFixed) return;
    for (let i = 0; i < columns.length; i++) checkColumn(columns[i], this.#nameOf(i));
    this.#measure();
  }

  /** How many shapes there are now. */
  get length(): number {
    return this.#isFixed ? 1 : this.#measure();
  }

  /** The same shapes, each with a word of layer bits. Without, all are on every layer. */
  withLayers(layers: Column): Shapes {
    const columns = [...this.#columns.slice(0, this.#kind.columns.length), layers];
    return new Shapes(this.#kind, columns, this.#table, this.#first, this.#end);
  }

  /** Those from `start` up to `end`, numbered from 0: the live part of a pool, say. */
  slice(start: number, end = this.length): Shapes {
    whole(start, "start", 0, whole(end, "end", 0, this.length));
    return new Shapes(
      this.#kind,
      this.#columns,
      this.#table,
      this.#first + start,
      this.#first + end,
    );
  }

  /** One of them, with the values that it has now. */
  at(index: number): Shape {
    const at = this.#first + whole(index, "index", 0, this.length - 1);
    const values = this.#columns.map((source, i) => valueAt(source, at, this.#nameOf(i)));
    if (this.#table === undefined) return new Shapes(this.#kind, values);
    const [which, ...rest] = values;
    return new Shapes(this.#kind, [0, ...rest], which in this.#table ? [this.#table[which]] : []);
  }

  /** As the call that makes it, with the length of each array. */
  toString(): string {
    const parts = this.#columns.map((source, i) => {
      const shown = typeof source === "number" ? source : `${source.length} numbers`;
      return `${this.#nameOf(i)}: ${shown}`;
    });
    if (this.#isFixed && this.#table !== undefined) parts.shift();
    const slice = this.#end === undefined ? "" : `.slice(${this.#first}, ${this.#end})`;
    return `${this.#kind.names[this.#isFixed ? 0 : 1]}(${parts.join(", ")})${slice}`;
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.toString();
  }

  /**
   * Puts its only shape, which needs no view.
   * @internal
   */
  putOne(name: string): void {
    if (!this.#isFixed) {
      if (this.length !== 1)
        throw new RangeError(`graze: ${name} must be one shape, but is ${this.length}`);
      this.at(0).putOne(name);
      return;
    }
    const values = this.#columns as readonly number[];
    const table = this.#table;
    const first = table === undefined ? 0 : 1;
    const count = this.#kind.columns.length - first;
    putWord(this.#kind.number);
    const at = reserveDoubles(count);
    for (let i = 0; i < count; i++) doubles[at + i] = values[first + i];
    if (table === undefined) return;
    const which = word(values[0], "which") >>> 0;
    putWord(which < table.length ? 1 : 0);
    if (which < table.length) table[which].put();
  }

  /**
   * Puts the places as doubles, unless the game adds its moves to floats, as C++ does.
   * @internal
   */
  putPlaces(): void {
    const first = this.#table === undefined ? 0 : 1;
    const places = this.#columns.slice(first, first + this.#kind.placeSize);
    const hasSize = this.#kind === bySize || this.#kind === byCenter;
    const moved = hasSize ? places.slice(0, 2) : places;
    const areNeeded = moved.some((source) => arrayType(source) !== "Float32Array");
    putWord(Number(areNeeded));
    if (!areNeeded) return;
    putWord(this.#kind.number);
    const count = this.#measure();
    for (let i = 0; i < places.length; i++)
      putDoubles(places[i], this.#nameOf(first + i), this.#first, count);
  }

  /** @internal */
  put(): void {
    const count = this.#measure();
    const table = this.#table;
    const fixed = this.#kind.columns.length;
    putWord(this.#kind.number);
    if (table !== undefined) {
      putWord(table.length);
      for (const entry of table) entry.put();
    }
    for (let i = 0; i < fixed; i++) {
      const isWhich = i === 0 && table !== undefined;
      putColumn(this.#columns[i], this.#nameOf(i), isWhich, this.#first, count);
    }
    putWord(this.#columns.length - fixed);
    if (this.#columns.length > fixed)
      putColumn(this.#columns[fixed], "layers", true, this.#first, count);
  }

  #nameOf(column: number): string {
    return column < this.#kind.columns.length ? this.#kind.columns[column] : "layers";
  }

  #measure(): number {
    let length = 1;
    let measured = -1;
    for (let i = 0; i < this.#columns.length; i++) {
      const source = this.#columns[i];
      if (typeof source === "number") continue;
      if (measured >= 0 && source.length !== length) {
        throw new RangeError(
          `graze: ${this.#nameOf(i)} has length ${source.length}, but ${this.#nameOf(measured)} has length ${length}`,
        );
      }
      length = source.length;
      measured = i;
    }
    if (this.#end === undefined) return length;
    if (this.#end > length) {
      throw new RangeError(
        `graze: a slice ends at ${this.#end}, but its arrays have length ${length}`,
      );
    }
    if (measured < 0 && this.#end === this.#first) {
      throw new RangeError("graze: shapes that have no array cannot be sliced to none");
    }
    return this.#end - this.#first;
  }
}

/** `Shapes` of length 1. */
export type Shape = Shapes;

/** A box by its min corner and its size, such as a `DOMRect` or one of the game's own objects. */
export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** What a call takes for one shape. */
export type ShapeLike = Shape | Rectangle;

/** What a call takes for many. */
export type ShapesLike = Shapes | Rectangle | readonly Rectangle[];

function areNumbers(columns: readonly Column[]): boolean {
  let count = 0;
  while (count < columns.length && typeof columns[count] === "number") count++;
  return count === columns.length;
}

/** Whether it is meant as one. Its numbers are checked when they are read. */
export function isRectangle(value: unknown): value is Rectangle {
  return isObject(value) && value.width !== undefined && value.x !== undefined;
}

export function isShapesLike(value: unknown): value is ShapesLike {
  if (value instanceof Shapes) return true;
  return isArray(value) ? value.length === 0 || isRectangle(value[0]) : isRectangle(value);
}

export function shapesOf(
  value: unknown,
  name: string,
  wanted = "shapes, such as circles(x, y, radius) or an array of { x, y, width, height }",
): Shapes {
  if (value instanceof Shapes) return value;
  if (!isShapesLike(value)) throw wrongType(name, value, wanted);
  if (isRectangle(value)) return rectsXywh(value.x, value.y, value.width, value.height);
  const all = value as readonly Rectangle[];
  return rectsXywh(column(all, "x"), column(all, "y"), column(all, "width"), column(all, "height"));
}

export function putShapes(value: unknown, name: string): Shapes {
  const shapes = shapesOf(value, name);
  shapes.put();
  return shapes;
}

export function putShape(value: unknown, name: string): void {
  const wanted = "a shape, such as circle(x, y, radius) or { x, y, width, height }";
  shapesOf(value, name, wanted).putOne(name);
}

const byCorners: Kind = {
  number: 0,
  names: ["rect", "rects"],
  placeSize: 4,
  columns: ["minX", "minY", "maxX", "maxY"],
};
const bySize: Kind = {
  number: 1,
  names: ["rectXywh", "rectsXywh"],
  placeSize: 4,
  columns: ["x", "y", "width", "height"],
};
const byCenter: Kind = {
  number: 2,
  names: ["rectsCentered", "rectsCentered"],
  placeSize: 4,
  columns: ["x", "y", "halfWidth", "halfHeight"],
};
const round: Kind = {
  number: 3,
  names: ["circle", "circles"],
  placeSize: 2,
  columns: ["x", "y", "radius"],
};
const byEnds: Kind = {
  number: 4,
  names: ["capsule", "capsules"],
  placeSize: 4,
  columns: ["ax", "ay", "bx", "by", "radius"],
};

/** Boxes by their edges. One with a NaN, or a min above its max, overlaps nothing. */
export function rects(minX: Column, minY: Column, maxX: Column, maxY: Column): Shapes {
  return new Shapes(byCorners, [minX, minY, maxX, maxY]);
}

/** Boxes by their min corner and their size. */
export function rectsXywh(x: Column, y: Column, width: Column, height: Column): Shapes {
  return new Shapes(bySize, [x, y, width, height]);
}

/** Boxes by their centre and half of their size. */
export function rectsCentered(x: Column, y: Column, halfWidth: Column, halfHeight: Column): Shapes {
  return new Shapes(byCenter, [x, y, halfWidth, halfHeight]);
}

/** Discs. One with a NaN or a negative radius overlaps nothing. */
export function circles(x: Column, y: Column, radius: Column): Shapes {
  return new Shapes(round, [x, y, radius]);
}

/** All within `radius` of the line from a to b. With radius 0 they are segments. */
export function capsules(ax: Column, ay: Column, bx: Column, by: Column, radius: Column): Shapes {
  return new Shapes(byEnds, [ax, ay, bx, by, radius]);
}

/** One box, by its edges. */
export const rect: (minX: number, minY: number, maxX: number, maxY: number) => Shape = rects;

/** One box, by its min corner and its size. */
export const rectXywh: (x: number, y: number, width: number, height: number) => Shape = rectsXywh;

/** One disc. */
export const circle: (x: number, y: number, radius: number) => Shape = circles;

/** One capsule. */
export const capsule: (ax: number, ay: number, bx: number, by: number, radius: number) => Shape =
  capsules;
